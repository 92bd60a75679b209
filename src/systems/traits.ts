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
