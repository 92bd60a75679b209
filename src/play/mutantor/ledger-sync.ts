// Brings a roller's ledger into line with a card. A write that fails can be retried, since the card holds the decision.
import { findCard, type Posted } from "../../cards/card";
import type { MutantorCard } from "../../cards/mutantor-card";
import { landed } from "../../foundry/dice-so-nice";
import { t } from "../../foundry/i18n";
import { refresh } from "../../foundry/live";
import { messageOf, notify } from "../../foundry/notify";
import { findRoller, owns, type Roller } from "../../foundry/rollers";
import { orRefusal } from "../../rules/refusal";
import { readLedger } from "../../state/mutations";
import { writeEntry } from "../../state/write-entry";
import { entryOf, ledgerStatus, type LedgerStatus } from "./ledger-status";

const MAX_TRIES = 3;

/** The cards whose change this client is writing. */
const saving = new Set<string>();

export const isSaving = (id: string): boolean => saving.has(id);

/** The roller that a card may change: one that its author owns, whatever the flags claim. */
export function rollerFor({ message, card }: Posted<MutantorCard>): Roller | undefined {
  const roller = findRoller(card.roller);
  return roller && owns(message.author, roller) && owns(game.user, roller) ? roller : undefined;
}

/** How a posted card stands with its roller's ledger now. */
export function statusOf(posted: Posted<MutantorCard>): LedgerStatus {
  const roller = rollerFor(posted);
  const ledger = roller && orRefusal(() => readLedger(roller));
  return !ledger || ledger instanceof Error ? "none" : ledgerStatus(posted.card, posted.message.id, ledger);
}

/** Writes a card's change, if the ledger lacks it. Call it in the roller's queue. A failure is reported, not thrown. */
export async function syncLedger(id: string, { isNew = false } = {}): Promise<void> {
  // Someone may revise the card while we write, so look again until the two agree.
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const posted = findCard(id, "mutantor");
    // A new roll is always written. While it was on its way, later entries may have been folded, making it look "past".
    const due: LedgerStatus[] = isNew && !tries ? ["unsaved", "past"] : ["unsaved"];
    if (!posted || saving.has(id) || !due.includes(statusOf(posted))) return;
    saving.add(id);
    try {
      const event = await writeEntry(rollerFor(posted)!, id, entryOf(posted.card, posted.message.timestamp ?? 0));
      void landed(id).then(() => Hooks.callAll("third-die.mutation", { ...event, message: posted.message }));
    } catch (error) {
      return notify("error", t("Card.saveFailed", { cause: messageOf(error) }));
    } finally {
      saving.delete(id);
      refresh(`card:${id}`);
    }
  }
}
