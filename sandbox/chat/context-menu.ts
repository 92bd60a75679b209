import { game } from "../core/globals";
import { Hooks } from "../core/hooks";
import { toElement } from "../core/html";
import { i18n } from "../core/i18n";
import { v14 } from "../core/profile";
import { deprecated } from "../core/strict";
import type { Data } from "../core/utils";

interface Entry {
  label: string;
  visible: boolean | ((li: HTMLElement) => unknown);
  onClick: (event: MouseEvent, li: HTMLElement) => unknown;
}

const messageAt = (li: HTMLElement) => game.messages.get(li.dataset.messageId)!;

const mayShare = (li: HTMLElement, whispered: boolean) => {
  const { isOwner, isContentVisible, whisper } = messageAt(li);
  return isOwner && isContentVisible && whisper.length > 0 === whispered;
};

const CORE: Entry[] = [
  {
    label: "Reveal To Everyone",
    visible: (li) => mayShare(li, true),
    onClick: (_, li) => messageAt(li).update({ whisper: [], blind: false }),
  },
  {
    label: "Make Private",
    visible: (li) => mayShare(li, false),
    onClick: (_, li) => messageAt(li).update({ whisper: game.users.filter(({ isGM }) => isGM), blind: false }),
  },
  { label: "Delete", visible: (li) => messageAt(li).isOwner, onClick: (_, li) => messageAt(li).delete() },
];

/** A package's entry, which has other keys in each version. */
function entryOf(given: Data): Entry {
  if (v14 && !given.name) return { visible: true, ...given } as Entry;
  if (v14) deprecated("ContextMenuEntry#name", "label, visible and onClick");
  return { label: given.name, visible: given.condition ?? true, onClick: (_, li) => given.callback(li) };
}

/** Asks packages for their entries, and returns the listener for a right click anywhere within a message. */
export function contextMenu(log: object): (event: MouseEvent) => void {
  const added: Data[] = [];
  Hooks.callAll("getChatMessageContextOptions", log, added);
  const entries = [...CORE, ...added.map(entryOf)];
  return (event) => {
    const li = (event.target as Element).closest<HTMLElement>(".message[data-message-id]");
    if (!li) return;
    event.preventDefault();
    const menu = toElement(`<nav id="context-menu" aria-label="Message"></nav>`);
    for (const { label, visible, onClick } of entries) {
      if (!(typeof visible === "function" ? visible(li) : visible)) continue;
      const item = toElement(`<button type="button" class="context-item"></button>`);
      item.append(i18n.localize(label));
      item.onclick = (click) => onClick(click, li);
      menu.append(item);
    }
    const page = li.ownerDocument;
    Object.assign(menu.style, { right: `${page.documentElement.clientWidth - event.x}px`, top: `${event.y}px` });
    page.querySelector("#context-menu")?.remove();
    page.body.append(menu);
    page.addEventListener("click", () => menu.remove(), { once: true });
  };
}
