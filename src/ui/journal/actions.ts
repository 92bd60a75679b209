// What a link does when it is pressed or pointed at.
import { labelledText, traitsText } from "../../cards/terms-view";
import { t } from "../../foundry/i18n";
import { ID } from "../../foundry/id";
import { attempt } from "../../foundry/notify";
import { ownSpeakers, type Speaking } from "../../foundry/rollers";
import { party } from "../../play/requests/party";
import type { Reading } from "../../rules/reading/doubts";
import { orRefusal, Refusal } from "../../rules/refusal";
import type { Terms } from "../../rules/terms";
import { termsOf } from "../../state/schemas";
import { askReading, askText } from "../requests/ask";
import { openRollWindow } from "../roll-window/window";
import { rollReading } from "../start-roll";
import { chanceLines } from "./chances";
import { LINK_ACTIONS, type LinkAction } from "./link-view";
import { readPrinted } from "./printed";
import { readWritten } from "./written";

interface Control {
  readonly element: HTMLElement;
  readonly link: HTMLElement;
  readonly action: LinkAction;
}

function controlOf({ target }: Event): Control | undefined {
  const element = (target as Element).closest<HTMLElement>(`.${ID}-link > [data-third-die]`);
  const link = element?.parentElement;
  const action = LINK_ACTIONS.find((each) => each === element?.dataset.thirdDie);
  return element && link && action ? { element, link, action } : undefined;
}

function readingOf(link: HTMLElement, speakers: readonly Speaking[]): Reading {
  const rollers = speakers.map(({ roller }) => roller);
  return "printed" in link.dataset ? readPrinted(link, rollers) : readWritten(link.dataset, rollers);
}

/** A GM with no token selected and no character has no skills, so is taken to mean the players'. */
const lacksRoller = (terms: Terms, { roller }: Speaking): boolean =>
  game.user.isGM && roller === game.user && traitsText(terms) !== "";

/** With `adjust`, a check opens in the roll window first, to take a DM or to go faster. */
function use({ link, action }: Control, adjust: boolean): Promise<unknown> {
  if (action === "request") return askText(link.dataset.text ?? "", { label: link.dataset.label });
  const [speakers, secret] = [ownSpeakers(), action === "askSecretly"];
  const [first, ...others] = speakers;
  const reading = readingOf(link, action === "roll" ? speakers : party());
  const preset = { ...first!, others, terms: termsOf(reading.line), doubts: reading.doubts, secret };
  if (action !== "roll") return adjust ? openRollWindow({ ...preset, asking: true }) : askReading(reading, { secret });
  const asking = lacksRoller(preset.terms, first!);
  return adjust || asking ? openRollWindow({ ...preset, asking }) : rollReading(reading, speakers);
}

function press(event: MouseEvent | KeyboardEvent): void {
  const control = controlOf(event);
  // A held key and the second click of a double click would roll again.
  const pressed = "key" in event ? !event.repeat && ["Enter", " "].includes(event.key) : event.detail < 2;
  if (!control || !pressed) return;
  event.preventDefault();
  event.stopPropagation();
  game.tooltip.deactivate();
  attempt(() => use(control, event.shiftKey));
}

/** The chances are worked out only now, so that they cost a page nothing and are never out of date. */
function explanation({ element, link, action }: Control): string[] {
  if (action === "request") return [t("Link.ask"), link.dataset.text ?? ""];
  const speakers = game.user.isGM ? party() : ownSpeakers();
  const reading = orRefusal(() => readingOf(link, speakers));
  if (reading instanceof Refusal) return [reading.message];
  const terms = termsOf(reading.line);
  const next = t(reading.doubts.length ? "Link.doubt" : "Link.adjust");
  const heading = element.ariaLabel ?? labelledText({ ...terms, label: "" });
  return [heading, ...chanceLines(terms, speakers), next];
}

/** The control that the pointer or the focus enters or leaves. A move between its bold and plain words is neither. */
function crossed(event: MouseEvent | FocusEvent): Control | undefined {
  const control = controlOf(event);
  return control?.element.contains(event.relatedTarget as Node | null) ? undefined : control;
}

function explain(event: MouseEvent | FocusEvent): void {
  const control = crossed(event);
  if (!control) return;
  game.tooltip.activate(control.element, { text: explanation(control).join("\n"), cssClass: `${ID}-tooltip` });
}

function stopExplaining(event: MouseEvent | FocusEvent): void {
  if (crossed(event)) game.tooltip.deactivate();
}

/** Makes the links within an element work. It may run again for the same element: a listener is added only once. */
export function listenToLinks(root: HTMLElement): void {
  for (const type of ["click", "keydown"] as const) root.addEventListener(type, press);
  for (const type of ["pointerover", "focusin"] as const) root.addEventListener(type, explain);
  for (const type of ["pointerout", "focusout"] as const) root.addEventListener(type, stopExplaining);
}
