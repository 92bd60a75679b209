// From a line that has been read to its roll: at once if all is certain, and through the roll window if not.
import type { Speaking } from "../foundry/rollers";
import { gapsOf } from "../play/rolls/resolve";
import type { Reading } from "../rules/reading/doubts";
import { termsOf } from "../state/schemas";
import { rollFor } from "./roll-window/submit";
import { settleInWindow } from "./roll-window/window";

/** A lone roller is asked in the window which skill is meant. Of a group, each is asked in turn. */
const needsWindow = ({ line, doubts }: Reading, { roller }: Speaking, alone: boolean): boolean =>
  doubts.length > 0 ||
  // The new time and chance are shown before the roll.
  !!line.pace ||
  (alone && gapsOf(line, roller).some(({ kind }) => kind !== "value"));

/** Rolls a line for each of some rollers. It resolves once any window has closed, so that a macro's next line waits. */
export async function rollReading(reading: Reading, speakers: readonly Speaking[]): Promise<void> {
  const [first, ...others] = speakers;
  if (!first) return;
  const terms = termsOf(reading.line);
  if (needsWindow(reading, first, !others.length)) {
    await settleInWindow({ ...first, others, terms, doubts: reading.doubts });
  } else await rollFor(speakers, terms);
}
