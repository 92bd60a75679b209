// A card says what was decided, and its roller's ledger follows. These pure functions compare the two.
import type { MutantorCard } from "../../cards/mutantor-card";
import { scoreMutantor } from "../../rules/mutantor";
import { baseOf, isRevisable, NO_CHANGE, type Entry, type Ledger } from "../../state/ledger";

/** How a card stands with its roller's ledger. */
export type LedgerStatus =
  /** There is nothing to record, or nobody to record it for. */
  | "none"
  /** The change waits for the GM. */
  | "held"
  /** The ledger has yet to follow the card. */
  | "unsaved"
  | "saved"
  /** The change is too old to be undone or named. */
  | "past";

/** A card's change as a ledger entry, made at the time `at`. It is worked out from the dice, so it cannot be forged. */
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
    undone: card.undone,
    session: card.session,
    name: card.name,
  };
}

/** Whether a roll changes the dice or is a story event. */
export function hasEvent(card: MutantorCard): boolean {
  const { event, extreme } = entryOf(card);
  return event !== "none" || !!extreme;
}

const sameEntry = (a: Entry, b: Entry): boolean =>
  (Object.keys(a) as (keyof Entry)[]).every((key) => String(a[key]) === String(b[key]));

/** How the card of the message `id` stands with a ledger. */
export function ledgerStatus(card: MutantorCard, id: string, ledger: Ledger): LedgerStatus {
  const stored = ledger.log[id];
  if (!stored && !hasEvent(card)) return "none";
  if (card.held) return "held";
  if (!stored) return card.undone ? "none" : card.seq <= baseOf(ledger).seq ? "past" : "unsaved";
  if (!sameEntry(entryOf(card, stored.at), stored)) return "unsaved";
  return isRevisable(ledger, id) ? "saved" : "past";
}
