// Saved checks as hotbar macros.
import { ID } from "../../foundry/id";
import { attempt } from "../../foundry/notify";
import { findRoller, type Roller } from "../../foundry/rollers";
import { savedCheck } from "../../play/rolls/saved-checks";

/** A saved check while it is dragged. */
interface DragData {
  readonly type: typeof ID;
  readonly actor: string;
  readonly id: string;
}

export const dragData = (roller: Roller, id: string): DragData => ({ type: ID, actor: roller.uuid, id });

const isOurs = (data: object): data is DragData => "type" in data && data.type === ID;

/** Puts a macro in `slot`, or the first free one. It holds ids alone: it follows the check, and no text becomes script. */
export async function addToHotbar({ actor, id }: DragData, slot?: number): Promise<void> {
  const { label } = savedCheck(findRoller(actor), id);
  const command = `await game.modules.get("${ID}").api.rollSaved(${JSON.stringify({ actor, id })});`;
  const macro =
    game.macros.contents.find((each) => each.command === command && each.isOwner) ??
    (await Macro.implementation.create({ name: label, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** For `hotbarDrop`: takes a dragged saved check, and leaves any other drop to Foundry. */
export function onHotbarDrop(data: object, slot: number): false | undefined {
  if (!isOurs(data)) return undefined;
  attempt(() => addToHotbar(data, slot));
  return false;
}
