// Where links meet Foundry: an enricher for written ones, and the hooks of journal pages for printed checks.
import { fullKey } from "../../foundry/i18n";
import { ID } from "../../foundry/id";
import { register, setting } from "../../foundry/settings";
import { withTemplates } from "../../foundry/templates";
import { listenToLinks } from "./actions";
import { isElement } from "./passages";
import { markChecks } from "./printed";
import { enrich, WRITTEN_LINK } from "./written";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "third-die.markChecks": boolean;
  }
}

/**
 * Marks whatever a page's sheet has drawn. Foundry may then move the page's parts out of the sheet's element and into
 * the journal's, so only the parts are kept and listened to. A V1 sheet hands over those parts, in jQuery.
 */
function onPageDrawn(_sheet: unknown, drawn: HTMLElement | JQuery): void {
  if (!setting("markChecks")) return;
  const parts = "jquery" in drawn ? drawn.toArray() : [...drawn.childNodes];
  parts.filter(isElement).forEach(listenToLinks);
  withTemplates(() => markChecks(parts));
}

const redrawJournals = (): void => game.journal.forEach((entry) => entry.render());

/** For `init`. */
export function registerLinks(): void {
  const [name, hint] = [fullKey("Settings.markChecks.name"), fullKey("Settings.markChecks.hint")];
  register("markChecks", { initial: true }, { name, hint, config: true, onChange: redrawJournals });

  const enricher = { id: ID, pattern: WRITTEN_LINK, enricher: enrich, onRender: listenToLinks };
  CONFIG.TextEditor.enrichers.push(enricher);

  Hooks.on("renderJournalEntryPageSheet", onPageDrawn);
  Hooks.on("renderJournalPageSheet", onPageDrawn);
}
