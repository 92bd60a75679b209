// The temporary actor that the full check plays with, and the means to roll for it unseen and with known dice.
import { GameRoll } from "../../../dice/game-roll";
import { t } from "../../../foundry/i18n";
import { ID } from "../../../foundry/id";
import { actorOf, speakAs } from "../../../foundry/rollers";
import { waitFor } from "../probe";
import { CHARACTER_TYPES, loadDice } from "../samples";
import { temporaryFlags } from "../temporary";

/** What the probes of the full check are given. */
export interface Stage {
  readonly actor: Actor.Stored;
  readonly speaker: ChatMessage.SpeakerData;
  /** A player who owns the actor, and is in no world. */
  readonly player: User.Implementation;
}

/** The name and flags of a temporary document. */
export const temporary = (): { name: string; flags: object } => ({
  name: t("SelfCheck.Full.name"),
  flags: temporaryFlags(),
});

/** Creates the actor. */
export async function setStage(): Promise<Stage> {
  const types = (Actor.implementation.TYPES as readonly string[]).filter((type) => type !== "base");
  const type = CHARACTER_TYPES.find((each) => types.includes(each)) ?? types[0];
  const id = foundry.utils.randomID();
  const player = new User.implementation({ _id: id, name: id, role: CONST.USER_ROLES.PLAYER });
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const data = { ...temporary(), type, ownership: { default: NONE, [id]: OWNER } };
  const created = await Actor.implementation.create(data as Actor.CreateData);
  const actor = await waitFor("Actor.create", () => created as Actor.Stored | undefined);
  keepPrivate(actor);
  return { actor, player, speaker: speakAs(actor).speaker };
}

/**
 * Makes each new message that is spoken by the actor, or holds its id, silent, temporary and this user's alone. It does
 * so for good, since a probe that has run out of time may still post one.
 */
function keepPrivate(actor: Actor.Stored): void {
  Hooks.on("preCreateChatMessage", (message) => {
    if (message.speaker.actor !== actor.id && !message.content.includes(actor.id)) return;
    message.updateSource({ flags: temporaryFlags(), whisper: [game.user.id], blind: false, sound: null });
  });
}

/** Creates a journal entry with one page. */
export async function createEntry(content: string): Promise<JournalEntry.Stored> {
  const { name, flags } = temporary();
  const created = await JournalEntry.implementation.create({ name, flags, pages: [{ name, text: { content } }] });
  return waitFor("JournalEntry.create", () => created);
}

/**
 * Does something that rolls for the actor or its token, and returns the message. Meanwhile our rolls land on `faces`
 * and ask for no manual dice, and one for anyone else is called off, so that no real character gets those dice.
 */
export async function rolling({ actor }: Stage, faces: number[], act: () => unknown): Promise<ChatMessage.Stored> {
  let posted: ChatMessage.Stored | undefined;
  const guard = Hooks.on("third-die.preRoll", ({ roller }) => actorOf(roller)?.id === actor.id);
  const listener = Hooks.on("third-die.roll", ({ message }) => void (posted = message));
  GameRoll.prototype.evaluate = function (this: GameRoll) {
    return Roll.prototype.evaluate.call(loadDice(this, faces), { allowInteractive: false });
  } as GameRoll["evaluate"];
  try {
    // An action that fails says why; one that never ends must not leave the dice loaded.
    const failure = (async () => act())().then(() => new Promise<never>(() => {}));
    return await Promise.race([failure, waitFor("ChatMessage.create", () => posted)]);
  } finally {
    Reflect.deleteProperty(GameRoll.prototype, "evaluate");
    Hooks.off("third-die.preRoll", guard);
    Hooks.off("third-die.roll", listener);
  }
}

/** Something on a message's card, as the chat log shows it now. */
export const onCard = ({ id }: ChatMessage.Stored, selector: string): HTMLElement | null =>
  ui.chat.element.querySelector(`.${ID}[data-card="${id}"] ${selector}`);

/** The total that a message's card shows. */
export const totalShown = (message: ChatMessage.Stored): number =>
  Number(onCard(message, `.${ID}-total`)?.lastChild?.textContent?.replace("−", "-"));
