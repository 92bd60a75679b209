const CONTROLS = "button, summary, a, [tabindex]";

/**
 * Lets the controls that are now within an element be used by keyboard. Outside a form, Foundry takes Tab to cycle
 * tokens and Space to pause the game, unless the focused element has `data-keyboard-focus`.
 */
export function keepKeyboard(element: Element): void {
  for (const control of element.querySelectorAll(CONTROLS)) control.setAttribute("data-keyboard-focus", "true");
}
