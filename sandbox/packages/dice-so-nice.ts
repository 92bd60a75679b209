// Dice So Nice without the 3D: it records what it would throw, and hides the card meanwhile.
import type { Animation } from "../controls-api";
import { CONFIG, game } from "../core/globals";
import { Hooks } from "../core/hooks";
import { parseHTML } from "../core/html";
import { profile } from "../core/profile";
import { strict } from "../core/strict";
import { asJSON, sleep, type Data } from "../core/utils";
import type { DiceTerm } from "../dice/dice-term";
import { Die } from "../dice/die";
import { Roll } from "../dice/roll";
import type { ChatMessage } from "../documents/chat-message";

const SHAPES = [2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30, 100];
const six = profile.dsn === 6;

export const animations: Animation[] = [];
export const animation = { ms: 300 };

/** How many rolls each message has been animated for, so that an update animates only appended ones. */
const rollCounts = new WeakMap<ChatMessage, number>();
const rolling = new Set<string>();

function typeOf(term: DiceTerm): string {
  const { name, DENOMINATION } = term.constructor as typeof DiceTerm;
  const standard = six ? term instanceof Die && DENOMINATION === "d" : name === CONFIG.Dice.terms.d.name;
  return `d${standard ? term.faces : DENOMINATION}`;
}

const diceOf = (roll: Roll): Animation["dice"] =>
  roll.dice
    .filter(({ faces }) => SHAPES.includes(faces))
    // Version 6 leaves out dice that were entered by hand.
    .filter(({ method }) => !six || method !== "manual")
    .flatMap((term) =>
      term.results.flatMap((die: Data, at) => {
        die.indexThrow = six || at < term.number ? 0 : 1;
        const { colorset, appearance } = term.options;
        const look = { colorset, ...roll.options.appearance, ...appearance };
        return die.hidden
          ? []
          : [{ type: typeOf(term), result: die.result, throw: die.indexThrow, appearance: asJSON(look) }];
      }),
    );

async function animate(dice: Animation["dice"], messageId: string | null): Promise<true> {
  const record = { messageId, dice, finished: false };
  animations.push(record);
  await (profile.dsn === "stuck" ? new Promise(() => {}) : sleep(animation.ms));
  return (record.finished = true);
}

async function animateMessage(message: ChatMessage, rolls: Roll[]): Promise<void> {
  const { id } = message;
  const dice = rolls.flatMap(diceOf);
  if (!game.dice3d || dice.length === 0 || !message.isContentVisible) return;
  if (six && message.flags["dice-so-nice"]?.skip) return;
  const decision = { willTrigger3DRoll: true };
  Hooks.callAll("diceSoNiceMessageProcessed", id, decision);
  if (!decision.willTrigger3DRoll) return;
  rolling.add(id);
  (message as Data)._dice3danimating = true;
  Hooks.callAll("diceSoNiceRollStart", id, { roll: rolls[0], user: message.author });
  // A throw that is not shown is over in one microtask, which can be before another listener asks about it.
  await (profile.dsn === "own" && !message.isAuthor ? undefined : animate(dice, id));
  rolling.delete(id);
  delete (message as Data)._dice3danimating;
  for (const copy of document.querySelectorAll(`.message[data-message-id="${id}"]`)) copy.classList.remove("dsn-hide");
  Hooks.callAll("diceSoNiceRollComplete", id);
}

const inlineRollsOf = ({ content }: ChatMessage) =>
  [...parseHTML(content).querySelectorAll<HTMLElement>(".inline-result[data-roll]")].map(({ dataset }) =>
    Roll.fromJSON(decodeURIComponent(dataset.roll!)),
  );

const dice3d = strict("game.dice3d", {
  showForRoll: (roll: Roll) => animate(diceOf(roll), null),
  /** In 5.x this never resolves for a message that is not animated or has already finished. */
  waitFor3DAnimationByMessageID: (id: string) =>
    new Promise<true>((resolve) => {
      if (six && !rolling.has(id)) return resolve(true);
      const listener = Hooks.on("diceSoNiceRollComplete", (finished) => {
        if (finished !== id) return;
        Hooks.off("diceSoNiceRollComplete", listener);
        resolve(true);
      });
    }),
});

export function loadDiceSoNice(): void {
  Hooks.on("createChatMessage", (message: ChatMessage) => {
    rollCounts.set(message, message.rolls.length);
    void animateMessage(message, [...message.rolls, ...inlineRollsOf(message)]);
  });
  Hooks.on("updateChatMessage", (message: ChatMessage) => {
    void animateMessage(message, message.rolls.slice(rollCounts.get(message) ?? Infinity));
    rollCounts.set(message, message.rolls.length);
  });
  Hooks.on("renderChatMessageHTML", ({ id }: ChatMessage, html: HTMLElement) => {
    if (rolling.has(id)) html.classList.add("dsn-hide");
  });
  Hooks.once("ready", () => {
    for (const message of game.messages) rollCounts.set(message, message.rolls.length);
    if (profile.canvas === "off") return;
    // `game.dice3d` is still missing while other packages' `ready` listeners run.
    queueMicrotask(() => {
      game.dice3d = dice3d;
      Hooks.callAll("diceSoNiceInit", dice3d);
      Hooks.callAll("diceSoNiceReady", dice3d);
    });
  });
}
