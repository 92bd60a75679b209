// A card proposes a change, and its roller's ledger records it. These pure functions compare the two.
import type { MutantorCard } from "../../cards/mutantor-card";
import { scoreMutantor } from "../../rules/mutantor";
import { baseOf, isRevisable, NO_CHANGE } from "../../state/ledger";
import type { Entry, Ledger } from "../../state/ledger-schema";

/** How a card stands with its roller's ledger. */
export type LedgerStatus =
  /** There is nothing to record, or nobody to record it for. */
  | "none"
  /** The change waits for the GM. */
  | "held"
  /** The ledger has yet to get the change. */
  | "unsaved"
  | "saved"
  /** The change is too old to be undone. */
  | "past";

/** A card's change as a ledger entry, made at the time `at`. It is worked out from the dice, never taken as given. */
export function entryOf(card: MutantorCard, at = 0): Entry {
  const { change = {}, extreme = "" } = card.unmutated ? {} : scoreMutantor(card);
  const { gain, lose = [], grow, drift = [] } = change;
  return {
    ...NO_CHANGE,
    seq: card.seq,
    at,
    event: gain ? "gain" : grow ? "mega" : lose.length ? "end" : drift.length ? "drift" : "none",
    extreme,
    gain: gain ? [gain] : [],
    lose: [...new Set(lose)],
    drift: [...drift],
    choose: card.faces.length && !card.open ? card.choose : undefined,
    session: card.session,
    name: card.name,
    description: card.description,
  };
}

/** Whether a roll changes the dice or is a story event. */
export function hasEvent(card: MutantorCard): boolean {
  const { event, extreme } = entryOf(card);
  return event !== "none" || !!extreme;
}

/** How the card of the message `id` stands with a ledger. */
export function ledgerStatus(card: MutantorCard, id: string, ledger: Ledger): LedgerStatus {
  if (id in ledger.log) return isRevisable(ledger, id) ? "saved" : "past";
  if (!hasEvent(card)) return "none";
  if (card.held) return "held";
  return card.pending === false || card.seq <= baseOf(ledger).seq ? "past" : card.undone ? "none" : "unsaved";
}
