// A new MUTANTOR roll: its dice, its card, and what it does to its roller.
import { findCard } from "../../cards/card";
import type { MutantorCard } from "../../cards/mutantor-card";
import { MutantorRoll, readMutantor } from "../../dice/mutantor-roll";
import { notify } from "../../foundry/notify";
import { owns, type Roller } from "../../foundry/rollers";
import { setting } from "../../foundry/settings";
import type { Policy } from "../../rules/middle-die";
import { dilemmaOf, scoreMutantor } from "../../rules/mutantor";
import { STARTING_POOL, type Mutation } from "../../rules/mutation";
import { orRefusal } from "../../rules/refusal";
import { peekFlags, writeFlags } from "../../state/flags";
import { nextSeq } from "../../state/ledger";
import { mutationOf, readLedger } from "../../state/mutations";
import { currentSession } from "../../state/session";
import { latestTurn } from "../log/card-index";
import type { GameStages } from "../log/stages";
import { syncLedger } from "./ledger-sync";

/** The mutation to roll with. If the flags cannot be read, says so and gives none. */
export function mutationToRoll(roller: Roller): Mutation | undefined {
  const mutation = orRefusal(() => mutationOf(roller));
  if (!(mutation instanceof Error)) return mutation;
  notify("warn", mutation.message);
  return undefined;
}

/** How this user has wild dice set without being asked. A blind roll's choice is the GM's. */
export function presetPolicy(blind: boolean): Policy | undefined {
  const choose = setting("choose");
  return blind || choose === "ask" ? undefined : choose;
}

interface Circumstances {
  readonly blind: boolean;
  readonly whispered: boolean;
  /** Whether the wild dice were set beforehand. */
  readonly decided: boolean;
  readonly unmutated: boolean;
}

/** A new card, and the message of its roller's roll before it. */
type NewCard = MutantorCard & { readonly follows: string | undefined };

/** The card of a roll that has just been made. */
export function mutantorCard(roll: Roll, roller: Roller, circumstances: Circumstances): NewCard {
  const { blind, whispered, decided, unmutated } = circumstances;
  const dice = readMutantor(roll);
  const { wild, kind } = scoreMutantor(dice);
  const last = latestTurn(roller.uuid);
  // A change would show on the sheet, and give away a roll that the character's player may not see.
  const hiddenFromOwner =
    blind || (whispered && game.user.isGM && game.users.some((user) => !user.isGM && owns(user, roller)));
  return {
    ...dice,
    type: "mutantor",
    roller: roller.uuid,
    session: currentSession(),
    open: !decided && kind !== "mega" && wild.includes(true),
    turn: unmutated ? 0 : (last?.turn ?? 0) + 1,
    follows: last?.id,
    seq: unmutated ? 0 : nextSeq(readLedger(roller)),
    held: hiddenFromOwner && !unmutated,
    undone: false,
    name: "",
    unmutated,
  };
}

/** Records a posted roll's change. Also marks the choice before it closed, so that deleting this roll does not reopen it. */
export async function recordMutantor(message: ChatMessage.Stored): Promise<void> {
  await syncLedger(message.id, { isNew: true });
  const last = findCard(String(peekFlags(message).follows), "mutantor");
  if (!last?.card.open || !dilemmaOf(last.card) || !(last.message.isAuthor || game.user.isGM)) return;
  if (last.card.turn >= (latestTurn(last.card.roller)?.turn ?? 0)) return;
  // The later turn has closed it already, so a failure here is nothing to trouble the user with.
  await writeFlags(last.message, { open: false }).catch(console.warn);
}

export const MUTANTOR_STAGES: GameStages<MutantorRoll> = {
  /** Saves this user's last roll for the roller, in case a reload or a fault cut that short. */
  async prepare(roller) {
    const id = latestTurn(roller.uuid)?.id;
    if (id && game.messages.get(id)?.isAuthor) await syncLedger(id);
  },

  async evaluate({ terms: { dms, target, label }, roller, rollMode, choose: wanted }) {
    const blind = rollMode === "blind";
    const mutation = mutationToRoll(roller);
    const choose = (blind && !game.user.isGM ? undefined : wanted) ?? presetPolicy(blind);
    const { sizes = STARTING_POOL, faces = [] } = mutation ?? {};
    const roll = MutantorRoll.of(sizes, { dms, target, label, faces, choose });
    await roll.evaluate({ allowInteractive: !blind });
    const circumstances = { blind, whispered: rollMode !== "public", decided: !!choose, unmutated: !mutation };
    return { roll, card: () => mutantorCard(roll, roller, circumstances) };
  },

  async record(messages) {
    await Promise.all(messages.map(recordMutantor));
  },
};
