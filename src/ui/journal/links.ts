// Where links meet Foundry: an enricher for written ones, and the hooks of journal pages for printed checks.
import { fullKey } from "../../foundry/i18n";
import { ID } from "../../foundry/id";
import { register, setting } from "../../foundry/settings";
import { withTemplates } from "../../foundry/templates";
import { listenToLinks } from "./actions";
import { markChecks } from "./printed";
import { enrich, WRITTEN_LINK } from "./written";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "third-die.markChecks": boolean;
  }
}

/**
 * Marks whatever a page's sheet has drawn. Editors are known by their elements, so this relies neither on the sheet's
 * mode nor on the markup that a system gives its pages.
 */
function onPageDrawn(root: HTMLElement): void {
  if (!setting("markChecks")) return;
  listenToLinks(root);
  withTemplates(() => markChecks(root));
}

const redrawJournals = (): void => game.journal.forEach((entry) => entry.render());

/** For `init`. */
export function registerLinks(): void {
  const [name, hint] = [fullKey("Settings.markChecks.name"), fullKey("Settings.markChecks.hint")];
  register("markChecks", { initial: true }, { name, hint, config: true, onChange: redrawJournals });

  const enricher = { id: ID, pattern: WRITTEN_LINK, enricher: enrich, onRender: listenToLinks };
  CONFIG.TextEditor.enrichers.push(enricher);

  Hooks.on("renderJournalEntryPageSheet", (_sheet, element) => onPageDrawn(element));
  // A V1 sheet hands over the page's parts side by side, with the white space between them.
  Hooks.on("renderJournalPageSheet", (_sheet, parts) => parts.filter("*").toArray().forEach(onPageDrawn));
}
