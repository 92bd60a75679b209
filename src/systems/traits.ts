/** A characteristic or a skill, as the DM that it gives. */
export interface Trait {
  readonly id: string;
  readonly label: string;
  readonly value: number;
  /** The id of the characteristic that a skill is usually rolled with. */
  readonly characteristic?: string | undefined;
}

export interface Traits {
  readonly characteristics: readonly Trait[];
  readonly skills: readonly Trait[];
}

/** What a Traveller system says of an actor. Many of its actor types have none of it. */
export interface SystemTraits extends Traits {
  /** The DM for a skill that the actor lacks, Jack-of-all-Trades included. */
  readonly untrained: number;
}

export const UNTRAINED_DM = -3;
