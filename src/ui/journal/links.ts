import { termsText } from "../../cards/terms-view";
import { t } from "../../foundry/i18n";
import { ID } from "../../foundry/id";
import { keepKeyboard } from "../../foundry/keyboard";
import { attempt } from "../../foundry/notify";
import { speakAs } from "../../foundry/rollers";
import { template, templatesLoaded } from "../../foundry/templates";
import { postRequest } from "../../play/requests/post";
import { performRoll } from "../../play/rolls/perform";
import type { Line } from "../../rules/reading/doubts";
import { parseLine, ROLL_COMMANDS, type Command } from "../../rules/reading/line";
import { orRefusal } from "../../rules/refusal";
import { termsOf } from "../../state/schemas";

/** `[[/boon +1 8+]]{Label}`. The text may end in a DM's own bracket: `[[/2d +2[Pilot]]]`. */
const PATTERN = new RegExp(
  String.raw`\[\[/(${ROLL_COMMANDS.join("|")})(?![\p{L}\p{N}])((?:(?!\[\[)[^])*?)\]\](?!\])(?:\{([^{}]+)\})?`,
  "giu",
);

type LinkView = { typed: string; cause: string } | { title: string; terms: string; ask: string | false };

const drawLink = template<LinkView>("link");

function readLink({ command = "", text = "", label }: Record<string, string | undefined>): Line {
  const line = parseLine(text, command.toLowerCase() as Command);
  return { ...line, label: label?.trim() || line.label };
}

async function enrich([typed, command, text, label]: RegExpMatchArray): Promise<HTMLElement> {
  await templatesLoaded();
  const line = orRefusal(() => readLink({ command, text, label }));
  const view: LinkView =
    line instanceof Error
      ? { typed: typed.slice(2).replace("]]", " "), cause: line.message }
      : { title: line.label, terms: termsText(line), ask: game.user.isGM && t("Link.ask") };
  const element = document.createElement("span");
  element.className = `${ID}-link`;
  Object.assign(element.dataset, { command, text, label: label ?? "" });
  element.innerHTML = drawLink(view).trim();
  return element;
}

function activate(event: Event): void {
  const control = (event.target as Element).closest<HTMLElement>("[data-third-die]");
  const { key, detail, repeat } = event as KeyboardEvent;
  if (!control || (event.type === "keydown" ? repeat || (key !== "Enter" && key !== " ") : detail > 1)) return;
  event.preventDefault();
  event.stopPropagation();
  attempt(async () => {
    const line = readLink(control.closest<HTMLElement>(`.${ID}-link`)!.dataset);
    if (control.dataset.thirdDie === "ask") return postRequest(line);
    return performRoll({ ...speakAs(), terms: termsOf(line) });
  });
}

export function registerLinks(): void {
  const enricher = {
    id: ID,
    pattern: PATTERN,
    enricher: enrich,
    // May run again for the same element; adding the same listener twice adds it once.
    onRender(element: HTMLElement) {
      keepKeyboard(element);
      for (const type of ["click", "keydown"]) element.addEventListener(type, activate);
    },
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
