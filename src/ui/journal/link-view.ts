import { t } from "../../foundry/i18n";
import { keepKeyboard } from "../../foundry/keyboard";
import { template } from "../../foundry/templates";

/** What a link's controls do: roll its check, ask for it openly or with a secret target, or post a prepared request. */
export const LINK_ACTIONS = ["roll", "ask", "askSecretly", "request"] as const;
export type LinkAction = (typeof LINK_ACTIONS)[number];

/** A control shows its `wording`, or else only an icon, which `name` describes. */
interface Control {
  readonly action: LinkAction;
  readonly icon: string;
  readonly wording?: string;
  readonly name?: string;
}

type LinkView = { readonly controls: readonly Control[] } | { readonly typed: string; readonly cause: string };

const drawLink = template<LinkView>("link");

function linkOf(view: LinkView): HTMLElement {
  const holder = document.createElement("span");
  holder.innerHTML = drawLink(view);
  keepKeyboard(holder);
  return holder.querySelector("span")!;
}

/** A link that rolls a check. A GM also gets the ways to ask for it. */
export function checkLink(wording: string, hasTarget: boolean): HTMLElement {
  const controls: Control[] = [{ action: "roll", icon: "fa-dice", wording }];
  if (game.user.isGM) {
    controls.push({ action: "ask", icon: "fa-bullhorn", name: t("Link.ask") });
    if (hasTarget) controls.push({ action: "askSecretly", icon: "fa-eye-slash", name: t("Link.askSecretly") });
  }
  return linkOf({ controls });
}

/** A link that posts a prepared request. */
export const requestLink = (wording: string): HTMLElement =>
  linkOf({ controls: [{ action: "request", icon: "fa-bullhorn", wording }] });

/** What stands in place of a written link that cannot be read. */
export const brokenLink = (typed: string, cause: string): HTMLElement => linkOf({ typed, cause });
