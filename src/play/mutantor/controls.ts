// Puts what a MUTANTOR card offers this user into words.
import type { Posted } from "../../cards/card";
import type { Button, Controls, DieToSet } from "../../cards/controls";
import type { MutantorCard } from "../../cards/mutantor-card";
import { remark } from "../../cards/roll-view";
import { numeral, t } from "../../foundry/i18n";
import type { Topic } from "../../foundry/live";
import { setting } from "../../foundry/settings";
import { sumDms } from "../../rules/check";
import { POLICIES } from "../../rules/middle-die";
import { dilemmaOf, scoreMutantor } from "../../rules/mutantor";
import { isLive } from "../../state/session";
import { isOpen, mayDecide } from "./choices";
import { hasEvent } from "./ledger-status";
import { isSaving, statusOf } from "./ledger-sync";
import { mutantorOffers, type MutantorAction, type Offers, type Situation } from "./offers";

const ICONS = {
  apply: "fa-check",
  discard: "fa-ban",
  retry: "fa-rotate",
  undo: "fa-rotate-left",
  redo: "fa-rotate-right",
  name: "fa-tag",
};

const button = (action: keyof typeof ICONS): Button<MutantorAction> => ({
  action,
  icon: ICONS[action],
  text: t(`Action.${action}`),
});

const choiceButtons = (card: MutantorCard): Button<MutantorAction>[] =>
  POLICIES.toReversed().map((choose) => {
    const total = card.totals?.[choose] ?? scoreMutantor({ ...card, choose }).result + sumDms(card.dms);
    const icon = choose === "keep" ? "fa-dna" : "fa-burst";
    return { action: "choose", value: choose, icon, text: t(`Choice.${choose}`, { total: numeral(total) }) };
  });

function promptOf({ message, card }: Posted<MutantorCard>, { waitsFor }: Offers): Controls<MutantorAction>["prompt"] {
  if (waitsFor === "choice") return { text: t("Choice.prompt"), buttons: choiceButtons(card) };
  if (waitsFor === "gm") return { text: t("Card.held"), buttons: [button("apply"), button("discard")] };
  if (waitsFor !== "retry" || isSaving(message.id)) return undefined;
  // On anyone else's screen this is usually just the moment before the author's write arrives.
  return { text: t("Card.unsaved"), buttons: [button("retry")], late: !message.isAuthor };
}

function diceToSet(card: MutantorCard): DieToSet[] {
  const { shown, wild } = scoreMutantor(card);
  return shown.map((face, i) => {
    if (!wild[i]) return { face };
    const options = Array.from({ length: card.sizes[i]! }, (_, n) => ({ face: n + 1, selected: n + 1 === face }));
    return { face, options, label: t("Choice.die", { number: i + 1 }) };
  });
}

/** As few as will do: a card that can no longer change need not be redrawn for each of its roller's later rolls. */
function topicsOf({ message, card }: Posted<MutantorCard>, situation: Situation): Topic[] {
  const { isGM, decides, open, status, naming } = situation;
  const topics: Topic[] = [];
  if (open) topics.push(`turns:${card.roller}`);
  // Deleting a later roll may open a choice again, as does undoing the end of its game session.
  else if (card.open) topics.push("deletions");
  if (open || (card.open && !isLive(card.session))) topics.push("session");
  const recordable = hasEvent(card) || card.choose !== "keep" || (!card.open && dilemmaOf(card));
  const final = status === "past" || (status === "saved" && !isGM && !naming);
  if (decides && recordable && !final) topics.push(`roller:${card.roller}`, `card:${message.id}`);
  return topics;
}

/** This user's controls on a MUTANTOR roll. */
export function mutantorControls(posted: Posted<MutantorCard>): Controls<MutantorAction> {
  const { card } = posted;
  const situation: Situation = {
    isGM: game.user.isGM,
    decides: mayDecide(posted),
    open: isOpen(card),
    status: statusOf(posted),
    naming: setting("names"),
  };
  const offers = mutantorOffers(card, situation);
  const set: Button<MutantorAction> = { action: "setByHand", icon: "fa-check", text: t("Choice.set") };
  return {
    remarks: offers.waitsFor === "theirChoice" ? [remark("fa-hourglass-half", t("Choice.waiting"))] : [],
    prompt: promptOf(posted, offers),
    byHand: offers.byHand ? { dice: diceToSet(card), button: set } : undefined,
    buttons: offers.actions.map(button),
    topics: topicsOf(posted, situation),
  };
}
