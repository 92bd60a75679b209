import { t } from "../../foundry/i18n";
import type { Speaking } from "../../foundry/rollers";
import { chanceFor, type PartyChance } from "../../play/requests/party";
import type { Terms } from "../../rules/terms";

/** Without a target, the higher DM is the better chance. A character who lacks a value comes last. */
const rank = ({ chance, dm }: PartyChance): number => chance ?? dm ?? Number.MIN_SAFE_INTEGER;

/** Who has the best chance, unless nobody stands out, and then each character from best to worst. */
export function chanceLines(terms: Terms, speakers: readonly Speaking[]): string[] {
  const ranked = speakers.map((speaking) => chanceFor(terms, speaking)).sort((a, b) => rank(b) - rank(a));
  const best = ranked.filter((each) => rank(each) === rank(ranked[0]!)).map(({ name }) => name);
  const lines = ranked.map(({ name, text }) => `${name}: ${text}`);
  return best.length < ranked.length ? [t("Link.best", { names: best.join(", ") }), ...lines] : lines;
}
