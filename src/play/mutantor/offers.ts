// What a viewer gets on a MUTANTOR card, as a pure function of the card and of how things stand.
import type { MutantorCard } from "../../cards/mutantor-card";
import { dilemmaOf, scoreMutantor } from "../../rules/mutantor";
import { hasEvent, type LedgerStatus } from "./ledger-status";

export type MutantorAction = "choose" | "setByHand" | "apply" | "discard" | "retry" | "undo" | "redo" | "name";

export interface Situation {
  readonly isGM: boolean;
  /** Whether this viewer decides for this roll. */
  readonly decides: boolean;
  /** Whether its wild dice can still be set. */
  readonly open: boolean;
  readonly status: LedgerStatus;
  /** Whether the house rule of named mutations is on. */
  readonly naming: boolean;
}

export interface Offers {
  /** What the card waits for: this viewer's choice, another's, the GM's word on a hidden roll, or a retry. */
  readonly waitsFor: "choice" | "theirChoice" | "gm" | "retry" | undefined;
  readonly byHand: boolean;
  readonly actions: readonly ("name" | "undo" | "redo")[];
}

function awaited(card: MutantorCard, { decides, open, status }: Situation): Offers["waitsFor"] {
  if (decides && status === "unsaved") return "retry";
  if (open && dilemmaOf(card)) return decides ? "choice" : "theirChoice";
  return decides && status === "held" && !card.undone ? "gm" : undefined;
}

function actionsOf(card: MutantorCard, { isGM, decides, status, naming }: Situation): Offers["actions"] {
  if (!decides || status === "none" || status === "past" || !hasEvent(card)) return [];
  if (card.undone) return isGM ? ["redo"] : [];
  const { change, extreme } = scoreMutantor(card);
  const actions: Offers["actions"][number][] = [];
  if (naming && (change?.gain || change?.grow || extreme)) actions.push("name");
  if (isGM && status !== "held") actions.push("undo");
  return actions;
}

export const mutantorOffers = (card: MutantorCard, situation: Situation): Offers => ({
  waitsFor: awaited(card, situation),
  byHand: situation.open && situation.decides,
  actions: actionsOf(card, situation),
});
