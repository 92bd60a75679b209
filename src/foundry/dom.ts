// The one way in which our elements get new HTML. Only what differs is changed, so focus and open drop-downs survive.
import morphdom from "morphdom";

const filled = new WeakMap<Element, string>();

/** An element with `data-key` is only ever matched with itself, so a focused button cannot turn into another. */
const keyOf = (node: Node): string | undefined => (node as Partial<HTMLElement>).dataset?.key;

/** Whether `shown` needs updating. An element with `data-live` fills itself, and what the user has unfolded stays so. */
function differs(shown: HTMLElement, wanted: HTMLElement): boolean {
  if (shown.matches("details[open]")) wanted.toggleAttribute("open", true);
  return !shown.hasAttribute("data-live") && !shown.isEqualNode(wanted);
}

const controlsIn = (element: Element): HTMLElement[] =>
  [...element.querySelectorAll<HTMLElement>("button, summary, select")].filter((each) => each.checkVisibility());

/** Sets an element's HTML. If the focused control goes, focus moves to the one that takes its place. */
export function fill(element: Element, html: string, afterwards?: () => void): void {
  if (filled.get(element) === html) return;
  filled.set(element, html);
  const active = element.ownerDocument.activeElement as HTMLElement;
  const place = element.contains(active) ? controlsIn(element).indexOf(active) : -1;

  const wanted = element.cloneNode() as Element;
  wanted.innerHTML = html;
  if (!element.firstChild) element.append(...wanted.childNodes);
  else morphdom(element, wanted, { childrenOnly: true, getNodeKey: keyOf, onBeforeElUpdated: differs });
  afterwards?.();

  if (place < 0 || element.ownerDocument.activeElement === active) return;
  const controls = controlsIn(element);
  (active.isConnected ? active : (controls[place] ?? controls.at(-1)))?.focus({ preventScroll: true });
}
