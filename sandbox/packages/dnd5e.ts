// What dnd5e 5.3 does that reaches other packages' dice and cards.
import { CONFIG, game } from "../core/globals";
import { Hooks } from "../core/hooks";
import { part, toElement } from "../core/html";
import { notImitated } from "../core/strict";
import type { Data } from "../core/utils";
import { Die } from "../dice/die";
import { Roll } from "../dice/roll";
import { NumericTerm } from "../dice/term";
import { ChatMessage } from "../documents/chat-message";

/** Its rule for buttons reaches every card, since it gives every message its class. */
const STYLES = "@layer system { .dnd5e2 button { text-transform: uppercase; } }";

const advantage = () => notImitated("dnd5e's adv and dis");

class BasicDie extends Die {
  /** A copy, made before any module's script has run. */
  static override MODIFIERS: Data = { ...Die.MODIFIERS, adv: advantage, dis: advantage };
}

class BasicRoll extends Roll {}
class D20Roll extends BasicRoll {}

class ChatMessage5e extends ChatMessage {
  /** Changes every card, after `renderChatMessageHTML` has run. */
  override async renderHTML(): Promise<HTMLElement> {
    const html = await super.renderHTML();
    html.classList.add("dnd5e2");
    const name = toElement(`<span class="name-stacked"><span class="title"></span></span>`);
    part(".title", name).append(this.isContentVisible ? this.alias : (this.author?.name ?? ""));
    html.querySelector(".message-sender")?.replaceChildren(name);
    html.querySelector(".whisper-to")?.remove();

    if (html.querySelector(".chat-card") && !this.isOwner && !game.actors.get(this.speaker.actor)?.isOwner) {
      for (const button of html.querySelectorAll<HTMLElement>(".card-buttons button")) button.hidden = true;
    }
    for (const roll of html.querySelectorAll(".dice-roll")) {
      roll.addEventListener("click", (event) => {
        event.stopPropagation();
        roll.classList.toggle("expanded");
      });
    }
    html.querySelectorAll(".dice-tooltip").forEach((tooltip, at) => {
      const constants = new Roll(this.rolls[at]?._formula).terms.filter((term) => term instanceof NumericTerm);
      const text = constants.map(({ number }) => number).join(", ");
      if (text) tooltip.append(toElement(`<section class="tooltip-part constant">${text}</section>`));
    });
    for (const roll of this.isContentVisible ? this.rolls : []) {
      const [first] = roll.dice;
      if (first?.faces === 20 && first.values.length === 1) D20Roll.fromTerms(roll.terms, roll.options);
    }
    Hooks.callAll("dnd5e.renderChatMessage", this, html);
    return html;
  }
}

export function initDnd5e(): void {
  CONFIG.Dice.terms.d = BasicDie;
  // A new array, without core's Roll or anything that was pushed before `init`.
  CONFIG.Dice.rolls = [BasicRoll, D20Roll];
  CONFIG.ChatMessage.documentClass = ChatMessage5e;
  document.head.append(Object.assign(document.createElement("style"), { textContent: STYLES }));
}
