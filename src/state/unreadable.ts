// Finds and discards a roller's saved checks, stat line or standing DMs when they cannot be read.
import type { Roller } from "../foundry/rollers";
import { orRefusal, Refusal } from "../rules/refusal";
import { discardChecks, savedChecks } from "./saved-checks";
import { STANDING_COLLECTIONS } from "./standing";
import { discardStatLine, statLineOf } from "./stat-line";

const PARTS = [
  { list: savedChecks, discard: discardChecks },
  { list: statLineOf, discard: discardStatLine },
  ...STANDING_COLLECTIONS,
];

/** Refuses if any of them cannot be read. */
export function assertReadable(roller: Roller): void {
  for (const { list } of PARTS) list(roller);
}

/** The GM's way out. What can be read is kept. */
export async function discardUnreadable(roller: Roller): Promise<void> {
  for (const { list, discard } of PARTS) {
    if (orRefusal(() => list(roller)) instanceof Refusal) await discard(roller);
  }
}
