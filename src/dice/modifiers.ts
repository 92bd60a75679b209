// What the handlers of our modifiers share.
import { Refusal } from "../rules/refusal";

/** Modifiers after which a die no longer counts as a face: `cs>4` makes it count as 0 or 1. */
const SCORING = /^(?:cs|cf|df|sf|ms|even|odd|mut)/i;

/** Throws a refusal if the term's dice have been scored already. `modifiers` holds those that have run so far. */
export function assertUnscored({ modifiers }: { modifiers: readonly string[] }, modifier: string): void {
  const earlier = modifiers.find((each) => SCORING.test(each));
  if (earlier) throw new Refusal("modifierOrder", { text: modifier, earlier });
}

/** The handler for a term that a modifier cannot work on. Without one, Foundry would drop the modifier silently. */
export function refuseModifier(modifier: string): never {
  throw new Refusal("notPlainDice", { text: modifier });
}
