import { actorOf, type Roller, type Speaking } from "../../foundry/rollers";
import type { RollMode } from "../../foundry/versions";
import { Refusal } from "../../rules/refusal";
import { savedChecks, type SavedCheck } from "../../state/saved-checks";
import { termsOf } from "../../state/schemas";
import { traitDms, traitsOf } from "../../systems";
import { performRoll, type Rolled } from "./perform";

/** A roller's saved check. Refuses one that has been deleted. */
export function savedCheck(roller: Roller | undefined, id: string): SavedCheck {
  const check = roller && savedChecks(roller).find((each) => each.id === id);
  if (!check) throw new Refusal("savedGone");
  return check;
}

/** Rolls a saved check with the characteristic and skill as they are now. */
export async function rollSaved(speaking: Speaking, id: string, rollMode?: RollMode): Promise<Rolled | undefined> {
  const { roller, speaker } = speaking;
  const check = savedCheck(roller, id);
  const dms = [...traitDms(traitsOf(actorOf(roller)), check), ...check.dms];
  return performRoll({ roller, speaker, terms: { ...termsOf(check), dms }, rollMode });
}
