// What a GM does around mutations.
import { click, dialogOf, openMutations, runMacro } from "./play";

export const clearChat = (gm) => runMacro(gm, "await ChatMessage.deleteDocuments([], { deleteAll: true });");

/** Resets a party member in the mutations window, and closes it. */
export async function reset(gm, name) {
  const window = await openMutations(gm);
  await click(gm, window, `Reset ${name}`);
  await click(gm, dialogOf(gm), "Reset");
  await window.locator("[data-action=close]").click();
}

/** Sets who owns Ada, such as `{ "Player 1": false, "Player 2": true }`. */
export const setOwners = (gm, owners) =>
  runMacro(
    gm,
    `for (const [name, owns] of ${JSON.stringify(Object.entries(owners))}) {
      await game.actors.getName("Ada").update({ ["ownership." + game.users.getName(name).id]: owns ? 3 : 0 });
    }`,
  );
