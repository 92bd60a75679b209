import { findCard, type Posted, type RollCard } from "../../cards/card";
import type { Controls } from "../../cards/controls";
import { remark, type Remark, type RollView } from "../../cards/roll-view";
import { rollView } from "../../cards/stored";
import { t } from "../../foundry/i18n";
import { checkControls } from "../checks/controls";
import { withKnownTarget } from "../log/answers";
import { rollOf } from "../log/messages";
import { mutantorControls } from "../mutantor/controls";

/** Says that a target is secret. `known` is the target, if this user has it. */
export const secretRemark = (known: number | undefined): Remark =>
  remark("fa-eye-slash", t(known === undefined ? "Request.secret" : "Request.secretKnown"));

/** This user's controls on a roll of either game. `card` has whatever target they know. */
export function controlsOf({ message, card }: Posted<RollCard>): Controls {
  const controls = card.type === "check" ? checkControls({ message, card }) : mutantorControls({ message, card });
  if (!card.secret) return controls;
  const hidden = findCard(card.request, "request")?.card.secret !== false;
  return {
    ...controls,
    remarks: hidden ? [...controls.remarks, secretRemark(card.target)] : controls.remarks,
    topics: [...controls.topics, "secrets"],
  };
}

export interface ViewedRoll {
  readonly roll: RollView;
  readonly controls: Controls;
}

/** A roll's card and controls, as this user may see them. */
export function viewedRoll({ message, card: stored }: Posted<RollCard>): ViewedRoll {
  const card = withKnownTarget(stored);
  return { roll: rollView(card, rollOf(message)), controls: controlsOf({ message, card }) };
}
