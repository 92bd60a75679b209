// What can be decided about a MUTANTOR roll once it is on its card.
import { findCard, type Posted } from "../../cards/card";
import type { MutantorCard } from "../../cards/mutantor-card";
import { MutantorRoll } from "../../dice/mutantor-roll";
import type { Choice } from "../../rules/mutantor";
import { Refusal } from "../../rules/refusal";
import { MAX_NAME, nextSeq } from "../../state/ledger";
import { readLedger } from "../../state/mutations";
import { queued } from "../../state/queue";
import { reviseCard, rollOf } from "../log/messages";
import { isOpen, mayDecide } from "./choices";
import { rollerFor, statusOf, syncLedger } from "./ledger-sync";

/** Runs one decision in the roller's queue, on the card as it then stands, so that a double click counts once. */
async function decide(id: string, decision: (roll: Posted<MutantorCard>) => Promise<void> | undefined): Promise<void> {
  await queued(findCard(id, "mutantor")?.card.roller ?? id, async () => {
    const roll = findCard(id, "mutantor");
    if (!roll || !mayDecide(roll)) return;
    await decision(roll);
    await syncLedger(id);
  });
}

/** The changes that make a roll count from now, placed in the ledger after all that has happened since. */
function released(roll: Posted<MutantorCard>): Partial<MutantorCard> {
  const roller = rollerFor(roll);
  return { held: false, seq: roller ? nextSeq(readLedger(roller)) : roll.card.seq };
}

/** Sets the wild dice. On a hidden roll this also applies the change. */
export const chooseWild = (id: string, choose: Choice): Promise<void> =>
  decide(id, (roll) => {
    if (!isOpen(roll.card)) return;
    const dice = MutantorRoll.rescored(rollOf(roll.message)!, { ...roll.card, choose });
    return reviseCard(roll, { ...released(roll), choose, open: false }, dice);
  });

/** Applies a hidden roll's change, or retries one that could not be saved. */
export const applyChange = (id: string): Promise<void> =>
  decide(id, (roll) => (roll.card.held ? reviseCard(roll, released(roll)) : undefined));

/** A GM who reveals a hidden roll thereby applies its change. */
export async function applyIfRevealed(id: string): Promise<void> {
  const roll = findCard(id, "mutantor");
  const revealed = roll && !roll.message.blind && !roll.message.whisper.length;
  if (revealed && game.user.isGM && roll.card.held && !roll.card.undone) await applyChange(id);
}

/** The GM takes back a roll's change, or restores it. The result stands either way. */
export const setUndone = (id: string, undone: boolean): Promise<void> =>
  decide(id, (roll) => {
    if (!game.user.isGM || roll.card.undone === undone) return;
    if (statusOf(roll) === "past") throw new Refusal("tooOld");
    return reviseCard(roll, { undone, open: false });
  });

/** Names the face, mega mutation or extreme of a roll. */
export const nameMutation = (id: string, name: string): Promise<void> =>
  decide(id, (roll) => {
    if (name.length > MAX_NAME) throw new Refusal("nameTooLong", { max: MAX_NAME });
    if (statusOf(roll) === "past") throw new Refusal("tooOld");
    return reviseCard(roll, { name });
  });
