import type { Controls, Handlers } from "../../cards/controls";
import { primerView, type PrimerView } from "../../cards/primer-view";
import { fill } from "../../foundry/dom";
import { t } from "../../foundry/i18n";
import type { Topic } from "../../foundry/live";
import { speakAs } from "../../foundry/rollers";
import { setting, worldRules } from "../../foundry/settings";
import { template } from "../../foundry/templates";
import { plainTerms } from "../../rules/terms";
import { openMutationsWindow } from "../mutations/window";
import { openRollWindow } from "../roll-window/window";

type PrimerAction = "rollMutantor" | "showMutations";

const primerTemplate = template<PrimerView & Pick<Controls<PrimerAction>, "buttons">>("mutants/primer");

/** Fills `root` with the rules. Every card follows the settings, and this one nothing else. */
export function drawPrimer(root: HTMLElement): readonly Topic[] {
  const buttons = [
    { action: "rollMutantor", icon: "fa-dice", text: t("Primer.roll") },
    { action: "showMutations", icon: "fa-dna", text: t("Mutations.title") },
  ] as const;
  fill(root, primerTemplate({ ...primerView(worldRules(), setting("names")), buttons }));
  return [];
}

export const PRIMER_ACTIONS: Handlers<PrimerAction> = {
  rollMutantor: () => openRollWindow({ ...speakAs(), terms: plainTerms("mutantor") }),
  showMutations: () => openMutationsWindow(),
};
