import { toElement } from "./html";
import { strict } from "./strict";

const tip = toElement(`<aside id="tooltip" role="tooltip"></aside>`);

/** `game.tooltip`: one tooltip at a time, above the element that it is about. */
export const tooltip = strict("game.tooltip", {
  activate(element: HTMLElement, { text, cssClass = "" }: { text: string; cssClass?: string }): void {
    tip.textContent = text;
    tip.className = cssClass;
    element.ownerDocument.body.append(tip);
    const { left, top } = element.getBoundingClientRect();
    tip.style.left = `${Math.max(0, Math.min(left, innerWidth - tip.offsetWidth))}px`;
    tip.style.top = `${Math.max(0, top - tip.offsetHeight - 4)}px`;
  },
  deactivate: (): void => tip.remove(),
});
