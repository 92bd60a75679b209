import { findCard, type Posted } from "../../cards/card";
import type { CheckCard } from "../../cards/check-card";
import { outcomeOf } from "../../cards/check-view";
import type { Controls } from "../../cards/controls";
import { remark, type Remark } from "../../cards/roll-view";
import { isInTheAir } from "../../foundry/dice-so-nice";
import { t } from "../../foundry/i18n";
import { opposedMargin } from "../../rules/check";
import { withKnownTarget } from "../log/answers";
import { rollsUnder } from "../log/card-index";
import { checkOffers, type CheckAction } from "./offers";

const ICONS: Readonly<Record<CheckAction, string>> = { chain: "fa-link", oppose: "fa-scale-balanced", amend: "fa-pen" };

/** Who won, for each check that this one opposes or is opposed by, and that this user may see. */
function opposedRemarks({ message, card }: Posted<CheckCard>): Remark[] {
  const others = [findCard(card.opposes, "check") ?? [], rollsUnder(`tied:${message.id}`)].flat();
  return others.flatMap((other) => {
    if (other.card.type !== "check" || !other.message.isContentVisible || isInTheAir(other.message.id)) return [];
    const theirs = withKnownTarget(other.card);
    // Without a secret target this user could only compare totals, which may name another winner than the GM sees.
    if ([card, theirs].some(({ secret, target }) => secret && target === undefined)) return [];
    const margin = opposedMargin(outcomeOf(card), outcomeOf(theirs));
    const key = margin > 0 ? "Card.beats" : margin < 0 ? "Card.losesTo" : "Card.ties";
    return remark(ICONS.oppose, t(key, { name: other.message.alias, margin: Math.abs(margin) }));
  });
}

/** This user's controls on a check. `card` has whatever target they know. */
export function checkControls(posted: Posted<CheckCard>): Controls<CheckAction> {
  const { message, card } = posted;
  return {
    remarks: opposedRemarks(posted),
    buttons: checkOffers(card, game.user).map((action) => ({
      action,
      icon: ICONS[action],
      text: t(`Action.${action}`),
    })),
    topics: [`tied:${message.id}`, `card:${card.opposes ?? message.id}`],
  };
}
