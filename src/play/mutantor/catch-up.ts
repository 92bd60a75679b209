// Nobody may write to both a card and its ledger at every moment. Whoever can brings the one that is behind up to date.
import { owns, type Roller } from "../../foundry/rollers";
import { templatesLoaded } from "../../foundry/templates";
import { peekFlags } from "../../state/flags";
import { nameablesIn, wholeStateOf } from "../../state/ledger";
import { diceHolder, findLedger, loggedKeys } from "../../state/mutations";
import { queued } from "../../state/queue";
import { sessions } from "../../state/session";
import { writeLedger } from "../../state/write-ledger";
import { isPublic } from "../log/audience";
import { applyChange } from "./decisions";
import { completeChanges, completeChangesOf, followLedger } from "./ledger-sync";
import { mayRevise, rollerFor } from "./tracked-roll";
import { findRoll, noteUnsettled } from "./unsettled";
import { releaseSettled } from "./waiting";

/** On joining: completes lost changes, and copies to cards the choices made while nobody who could do so was online. */
export async function catchUp(): Promise<void> {
  const chosen = game.messages.contents.filter((message) => {
    noteUnsettled(message);
    const { open, held, roller } = peekFlags(message);
    return (open || held) && mayRevise({ message }) && loggedKeys(diceHolder(String(roller))).includes(message.id);
  });
  // Revising a card draws its stored text.
  await templatesLoaded();
  await completeChanges();
  for (const { id } of chosen) await followLedger(id);
  await releaseSettled();
}

/** For a check that this user has rolled: completes its roller's lost changes, as a MUTANTOR roll does. */
export async function completeAfterCheck(message: ChatMessage.Stored): Promise<void> {
  const { type, roller: uuid } = peekFlags(message);
  const roller = type === "check" && diceHolder(String(uuid));
  if (roller) await queued(roller.uuid, () => completeChangesOf(roller));
}

/** After `writer` changed a ledger: the cards that they could not revise are revised by their author, or else by a GM. */
export async function followForOthers(roller: Roller, writer: User.Implementation | undefined): Promise<void> {
  if (writer?.isGM) return;
  for (const id of loggedKeys(roller)) {
    const author = game.messages.get(id)?.author;
    if (author === undefined || author === writer) continue;
    if ((author?.active ? author : game.users.activeGM) === game.user)
      await queued(roller.uuid, () => followLedger(id));
  }
}

/** After this user revealed or hid a roll: a GM's reveal applies its change, and the ledger notes the new audience. */
export async function followAudience(id: string): Promise<void> {
  const roll = findRoll(id);
  if (roll?.card.held) return isPublic(roll.audience) ? applyChange(id) : undefined;
  const roller = roll && rollerFor(roll);
  const ledger = findLedger(roller);
  if (!roll || !roller || !ledger || !owns(game.user, roller)) return;
  if (!(id in ledger.log) && !nameablesIn(wholeStateOf(ledger, sessions())).some(({ key }) => key === id)) return;
  await queued(roller.uuid, () => writeLedger(roller, id, { revision: { audience: roll.audience } }));
}
