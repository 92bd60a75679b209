const CONTROLS = "button, summary, a, [tabindex]";

/** Outside a form, Foundry takes Tab to cycle tokens and Space to pause the game, unless the focused element has this. */
const KEEPS_KEYS = "data-keyboard-focus";

/** Lets the controls that are now within an element be used by keyboard. */
export function keepKeyboard(element: Element): void {
  for (const control of element.querySelectorAll(CONTROLS)) control.setAttribute(KEEPS_KEYS, "true");
}

/** Focuses an element that is no control, so that Tab goes on from there. It is as it was once the focus leaves. */
function lendFocus(element: HTMLElement): void {
  const lent = Object.entries({ tabindex: "-1", [KEEPS_KEYS]: "true" }).filter(([name]) => !element.hasAttribute(name));
  for (const [name, value] of lent) element.setAttribute(name, value);
  element.addEventListener("blur", () => lent.forEach(([name]) => element.removeAttribute(name)), { once: true });
  element.focus({ preventScroll: true });
}

/**
 * Notes where the focus is. The function returned puts it back if it has dropped to the page: on the same control, or
 * on the nearest thing round it that has not been redrawn since.
 */
export function focusKeeper(page: Document): () => void {
  const trail: HTMLElement[] = [];
  for (let at = page.activeElement; at && at !== page.body; at = at.parentElement) trail.push(at as HTMLElement);
  return () => {
    const nearest = trail.find((element) => element.checkVisibility());
    if (!nearest || page.activeElement !== page.body) return;
    if (nearest === trail[0]) nearest.focus({ preventScroll: true });
    else lendFocus(nearest);
  };
}
