import { findCard } from "../../cards/card";
import { outcomeOf } from "../../cards/check-view";
import type { Handlers } from "../../cards/controls";
import { t } from "../../foundry/i18n";
import { speakAs } from "../../foundry/rollers";
import type { CheckAction } from "../../play/checks/offers";
import { withKnownTarget } from "../../play/log/answers";
import { chainDmOf } from "../../rules/rulesets";
import { plainTerms } from "../../rules/terms";
import { worldRuleset } from "../../systems/ruleset";
import { openRollWindow } from "../roll-window/window";
import { showAmendDialog } from "./amend-dialog";

/** What the buttons of a check do. */
export const CHECK_ACTIONS: Handlers<CheckAction> = {
  chain(id) {
    const card = withKnownTarget(findCard(id, "check")!.card);
    const label = card.label ? t("Card.chainFrom", { label: card.label }) : t("Card.chain");
    const dms = [{ value: chainDmOf(outcomeOf(card), worldRuleset()) ?? 0, label }];
    return openRollWindow({ ...speakAs(), terms: { ...plainTerms("traveller"), dms } });
  },
  oppose(id) {
    const terms = { ...plainTerms("traveller"), target: findCard(id, "check")!.card.target };
    return openRollWindow({ ...speakAs(), terms, ties: { opposes: id } });
  },
  amend: showAmendDialog,
};
