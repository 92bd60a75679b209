export type CheckAction = "chain" | "oppose" | "amend" | "correctChain";

/** How a viewer stands to a roll of either game. */
export interface Standing {
  readonly isGM: boolean;
  /** Whether its roller is one of theirs. */
  readonly owns: boolean;
  /** Whether it passes on a chain DM that they may know. */
  readonly chains: boolean;
}

/** What a viewer may do with a roll. A GM owns everyone, and may still oppose one roller with another. */
export function checkOffers({ isGM, owns, chains }: Standing): CheckAction[] {
  const offers: CheckAction[] = [];
  if (chains) offers.push("chain");
  if (isGM || !owns) offers.push("oppose");
  if (isGM) offers.push("amend");
  return offers;
}
