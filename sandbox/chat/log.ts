import { detached } from "../apps/detached";
import { queue } from "../core/activity";
import { game } from "../core/globals";
import { onClick, part, toElement } from "../core/html";
import { profile, v14 } from "../core/profile";
import type { Data } from "../core/utils";
import type { ChatMessage } from "../documents/chat-message";
import { COMMANDS, processMessage } from "./commands";
import { contextMenu } from "./context-menu";
import { ChatLogPopout } from "./popout";

const DRAWN_AT_LOAD = 100;
/** Foundry keeps them all; a long simulation would fill the page. */
const MOST_DRAWN = 300;
const POPUP_LIFETIME = 5000;

const copiesOf = (id: string, root: { querySelectorAll(selector: string): Iterable<Element> } = detached) => [
  ...root.querySelectorAll(`.message[data-message-id="${id}"]`),
];

export class ChatLog {
  static CHAT_COMMANDS = v14 ? COMMANDS : undefined;

  readonly element = part("#chat");
  readonly #log = part(".chat-log", this.element);
  readonly #inTurn = queue();

  readonly #onContextMenu = contextMenu(this);
  readonly #popout = new ChatLogPopout();

  constructor() {
    const roots = [this.element, this.#popout.log, part("#chat-popouts"), part("#chat-notifications")];
    for (const root of roots) this.#listen(root);
  }

  #listen(root: HTMLElement): void {
    root.addEventListener("contextmenu", this.#onContextMenu);
    onClick(root, ".message [data-action]", (target) => {
      const message = game.messages.get(target.closest<HTMLElement>(".message")!.dataset.messageId);
      const { action } = target.dataset;
      if (action === "expandRoll") target.classList.toggle("expanded");
      if (action === "deleteMessage") void message?.delete();
      if (action === "revealMessage") void message?.update({ whisper: [], blind: false });
    });
  }

  processMessage(text: string, options?: Data): Promise<ChatMessage | undefined> {
    return processMessage(this, text, options);
  }

  async renderPopout(): Promise<ChatLogPopout> {
    const shown = game.messages.contents.slice(-DRAWN_AT_LOAD).filter(({ visible }) => visible);
    this.#popout.log.replaceChildren(...(await Promise.all(shown.map((message) => message.renderHTML()))));
    return this.#popout.render({ force: true });
  }

  async drawStored(): Promise<void> {
    const stored = game.messages.contents.slice(-DRAWN_AT_LOAD);
    await Promise.all(stored.map((message) => this.postOne(message).catch(console.error)));
  }

  postOne(message: ChatMessage, { notify = false } = {}): Promise<void> {
    return this.#inTurn(async () => {
      if (!message.visible) return;
      this.#log.append(await message.renderHTML());
      if (this.#log.childElementCount > MOST_DRAWN) this.#log.firstElementChild!.remove();
      if (this.#popout.rendered) this.#popout.log.append(await message.renderHTML());
      if (notify && profile.popups === "on") void this.drawCopy(message, "notification");
    });
  }

  /** Draws every live copy afresh, which erases whatever was done to its elements. */
  updateMessage(message: ChatMessage): Promise<void> {
    return this.#inTurn(async () => {
      for (const copy of copiesOf(message.id)) {
        copy.replaceWith(...(message.visible ? [await message.renderHTML()] : []));
      }
      if (!message.visible || copiesOf(message.id, this.#log).length > 0) return;
      const html = await message.renderHTML();
      const later = [...this.#log.children].find(
        (other) => (game.messages.get(other.getAttribute("data-message-id"))?.timestamp ?? 0) > message.timestamp,
      );
      this.#log.insertBefore(html, later ?? null);
    });
  }

  deleteMessage(id: string): Promise<void> {
    return this.#inTurn(() => copiesOf(id).forEach((copy) => copy.remove()));
  }

  /** Draws another live copy of a message, outside the sidebar. */
  drawCopy(message: ChatMessage, where: "popout" | "notification"): Promise<void> {
    return this.#inTurn(async () => {
      const list = toElement(
        `<ol class="chat-log themed theme-light${where === "popout" ? " chat-popout" : ""}"></ol>`,
      );
      list.append(await message.renderHTML());
      part(where === "popout" ? "#chat-popouts" : "#chat-notifications").append(list);
      if (where === "notification") setTimeout(() => list.remove(), POPUP_LIFETIME);
    });
  }
}
