import { CONFIG, game } from "../core/globals";
import { Hooks } from "../core/hooks";
import { parseHTML } from "../core/html";
import { v14 } from "../core/profile";
import { escapeHTML, type Data } from "../core/utils";
import { Roll } from "../dice/roll";
import { ChatMessage } from "../documents/chat-message";
import { currentMode, MODE_OPTION, modeName } from "./modes";
import { ROLL_COMMANDS } from "./roll-commands";

interface Command {
  rgx: RegExp;
  /** Fills in the message, or returns `false` to create none. */
  fn: (command: string, match: RegExpMatchArray, chatData: Data, createOptions: Data) => unknown;
  mode?: string;
  isRoll?: boolean;
}

/** How a roll command builds its roll, which a system can change. */
export const rollCommand = { create: (formula: string, data: Data) => Roll.create(formula, data) };

async function roll(_: string, [, , formula, flavor]: RegExpMatchArray, chatData: Data, createOptions: Data) {
  const mode = (createOptions[MODE_OPTION] ??= currentMode());
  const actor = ChatMessage.getSpeakerActor(chatData.speaker) ?? game.user.character;
  const rolled = rollCommand.create(formula!, actor?.getRollData() ?? {});
  await rolled.evaluate({ allowInteractive: mode !== modeName("blind") });
  Object.assign(chatData, { rolls: [rolled], content: String(rolled.total), sound: CONFIG.sounds.dice });
  if (flavor) chatData.flavor = escapeHTML(flavor.trim());
}

function whisper(_: string, [, , names = "", content]: RegExpMatchArray, chatData: Data) {
  const users = names
    .replace(/[[\]]/g, "")
    .split(",")
    .flatMap((name) => ChatMessage.getWhisperRecipients(name.trim()));
  if (users.length === 0) throw new Error("No target users exist for this whisper.");
  Object.assign(chatData, { content, speaker: {}, whisper: users.map(({ id }) => id) });
}

/** Tried in order. Only v14 shows this table to packages. */
export const COMMANDS: Record<string, Command> = {
  ...Object.fromEntries(
    Object.entries(ROLL_COMMANDS).map(([name, entry]) => [name, { ...entry, fn: roll, isRoll: true }]),
  ),
  whisper: { rgx: /^(\/w(?:hisper)?\s)(\[[^\]]+]|\S+)\s*(.*)/is, fn: whisper },
};

export async function processMessage(log: object, typed: string, { speaker = ChatMessage.getSpeaker() }: Data = {}) {
  const message = typed.trim();
  if (!message) return undefined;
  const seen = { user: game.user.id, speaker };
  if (!Hooks.call("chatMessage", log, message, seen)) return undefined;

  const chatData: Data = { author: seen.user, speaker: seen.speaker };
  const createOptions: Data = {};
  const isHTML = v14 && message.startsWith("<p>");
  const line = isHTML ? message.replace(/^<p>|<\/p>$/g, "") : message;
  for (const [name, { rgx, fn, mode, isRoll }] of Object.entries(COMMANDS)) {
    const match = (isRoll && isHTML ? parseHTML(message).textContent : line).match(rgx);
    if (!match) continue;
    if (mode) createOptions[MODE_OPTION] = mode;
    if ((await fn.call(log, name, match, chatData, createOptions)) === false) return undefined;
    return CONFIG.ChatMessage.documentClass.create(chatData, createOptions);
  }
  const unknown = /^\/[^\s<]+/.exec(line);
  if (unknown) throw new Error(`${unknown[0]} is not a valid chat message command.`);
  return CONFIG.ChatMessage.documentClass.create({ ...chatData, content: message.replaceAll("\n", "<br>") });
}
