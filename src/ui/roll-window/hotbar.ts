// Saved checks as hotbar macros.
import { t } from "../../foundry/i18n";
import { ID } from "../../foundry/id";
import { attempt, notify, report } from "../../foundry/notify";
import { findRoller, type Roller, type Speaking } from "../../foundry/rollers";
import { performRoll, type Rolled } from "../../play/rolls/perform";
import { savedCheck, savedTerms } from "../../play/rolls/saved-checks";
import { Refusal } from "../../rules/refusal";
import type { SavedCheck } from "../../state/saved-checks";
import { completeTerms } from "../complete-terms";

/** A saved check while it is dragged. */
interface DragData {
  readonly type: typeof ID;
  readonly actor: string;
  readonly id: string;
}

export const dragData = (roller: Roller, id: string): DragData => ({ type: ID, actor: roller.uuid, id });

const isOurs = (data: object): data is DragData => "type" in data && data.type === ID;

/** A macro holds ids alone: it follows the check, and no text becomes script. */
const commandFor = ({ actor, id }: DragData): string =>
  `await game.modules.get("${ID}").api.rollSaved(${JSON.stringify({ actor, id })});`;

const macroFor = (data: DragData): Macro.Implementation | undefined =>
  game.macros.contents.find(({ command, isOwner }) => command === commandFor(data) && isOwner);

/** Puts a check's macro in `slot`. With no slot it takes the first free one, unless it is on the hotbar already. */
export async function addToHotbar(data: DragData, slot?: number): Promise<void> {
  const { label } = savedCheck(findRoller(data.actor), data.id);
  const old = macroFor(data);
  if (old?.id && slot === undefined && Object.values(game.user.hotbar).includes(old.id)) {
    return notify("info", t("Saved.onHotbar", { name: label }));
  }
  const macro = old ?? (await Macro.implementation.create({ name: label, type: "script", command: commandFor(data) }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Gives a check's macro its new name, unless the user has named the macro otherwise. */
export async function renameMacro(roller: Roller, { id, label }: SavedCheck, name: string): Promise<void> {
  const macro = macroFor(dragData(roller, id));
  if (macro?.name === label) await macro.update({ name });
}

/** For `hotbarDrop`: takes a dragged saved check, and leaves any other drop to Foundry. */
export function onHotbarDrop(data: object, slot: number): false | undefined {
  if (!isOurs(data)) return undefined;
  attempt(() => addToHotbar(data, slot));
  return false;
}

/**
 * Rolls a saved check for those who were to see it, with the character as it is now. `speaking` is undefined if the
 * character has been deleted. A refusal is shown here, since Foundry does not say why a script macro failed.
 */
export async function rollSaved(speaking: Speaking | undefined, id: string): Promise<Rolled | undefined> {
  try {
    if (!speaking) throw new Refusal("savedGone");
    const check = savedCheck(speaking.roller, id);
    const terms = await completeTerms(savedTerms(check, speaking.roller), speaking);
    return terms && (await performRoll({ ...speaking, terms, rollMode: check.rollMode }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    report(error);
    return undefined;
  }
}
