import type { CheckCard } from "../../cards/check-card";

export type CheckAction = "chain" | "oppose" | "amend";

/** What a viewer may do with a check. `card` has whatever target they know. */
export function checkOffers({ target }: Pick<CheckCard, "target">, viewer: { isGM: boolean }): CheckAction[] {
  const offers: CheckAction[] = [];
  if (target !== undefined) offers.push("chain");
  offers.push("oppose");
  if (viewer.isGM) offers.push("amend");
  return offers;
}
