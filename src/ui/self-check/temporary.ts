// What the full check makes is marked, so that it is removed even if the page is closed in the middle. Unlike the
// check itself, this file is loaded at start-up, and on every client.
import { attempt } from "../../foundry/notify";

const KEY = "thirdDieFullCheck";

interface Removable {
  readonly flags: object;
  delete(): Promise<unknown>;
}

/** The flags of a temporary document. They name this user, and stay out of our own scope, which has a format. */
export const temporaryFlags = (): object => ({ world: { [KEY]: game.user.id } });

/** The id of the user whose full check made a document; undefined for any other document. */
const makerOf = (document: Pick<Removable, "flags"> | undefined): string | undefined =>
  (document?.flags as { world?: Record<string, string> } | undefined)?.world?.[KEY];

/** Another GM who is present may be running a check right now. What an absent one left falls to the active GM. */
function isLeftOver(document: Removable): boolean {
  const maker = makerOf(document);
  return !!maker && (maker === game.user.id || (!game.users.get(maker)?.active && game.user.isActiveGM));
}

/** Deletes what a full check has made. It tries every document, and then throws the first failure. */
export async function removeTemporary(): Promise<void> {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  // Rollers go before their cards, or a change that a card is waiting to save would be kept for them.
  const all: Removable[] = [...tokens, ...game.actors.contents, ...game.journal.contents, ...game.messages.contents];
  const failures: unknown[] = [];
  for (const document of all.filter(isLeftOver)) await document.delete().catch((error) => failures.push(error));
  if (failures.length) throw failures[0];
}

/** Tidies up after a full check that was cut short, and keeps one that is running out of other users' sight. */
export function listenForFullChecks(): void {
  Hooks.once("ready", () => game.user.isGM && attempt(removeTemporary));
  // Foundry shows everyone a placeholder for a private roll, and Dice So Nice can show them blank dice.
  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (makerOf(message) && !message.isAuthor) html.style.display = "none";
  });
  Hooks.on("diceSoNiceMessageProcessed", (id, decision) => {
    if (makerOf(game.messages.get(id))) decision.willTrigger3DRoll = false;
  });
}
