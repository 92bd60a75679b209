import { signed, t } from "../foundry/i18n";
import type { LineDm, Terms } from "../rules/terms";
import { difficultyText, MODE_ICONS } from "./check-view";
import { targetText, type RollView } from "./roll-view";

const dmText = ({ value, path }: LineDm): string => (path ? `${signed(value)[0]}@${path}` : signed(value));

const termsTarget = (game: Terms["game"], target: number): string =>
  game === "traveller" ? difficultyText(target) : targetText(target);

export type TermsView = Pick<RollView, "look" | "title" | "tag" | "dms" | "target">;

/** What a request, a link or a saved check asks for. */
export function termsView({ game, mode, dms, target, label }: Terms): TermsView {
  const traveller = game === "traveller";
  return {
    look: traveller ? mode : "middle",
    title: label || t("Request.title"),
    tag: traveller ? { icon: MODE_ICONS[mode], text: t(`Mode.${mode}`) } : { icon: "fa-dna", text: t("Game.mutantor") },
    dms: dms.map((dm) => ({ value: dmText(dm), label: dm.label })),
    target: target === undefined ? undefined : termsTarget(game, target),
  };
}

/** The same on one line, without the label: "Boon +1 Average (8+)". */
export function termsText(terms: Terms): string {
  const { tag, dms, target } = termsView(terms);
  return [tag?.text, ...dms.map(({ value }) => value), target].filter(Boolean).join(" ");
}
