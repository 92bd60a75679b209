import type { Roller } from "../foundry/rollers";
import { ascending, assertMutation, samePool, type Mutation } from "../rules/mutation";
import { nextSeq, NO_CHANGE, type Entry } from "./ledger";
import { mutationOf, readLedger } from "./mutations";
import { queued } from "./queue";
import { currentSession } from "./session";
import { writeEntry } from "./write-entry";

/** Sets a pool or faces by hand. Only the difference is logged, so a roll made at the same moment is not lost. */
export function editMutation(
  roller: Roller,
  wanted: Partial<Mutation>,
  event: "edit" | "reset" = "edit",
): Promise<void> {
  return queued(roller.uuid, async () => {
    const now = mutationOf(roller);
    const { sizes = now.sizes, faces = now.faces } = wanted;
    assertMutation({ sizes, faces });
    const entry: Entry = {
      ...NO_CHANGE,
      seq: nextSeq(readLedger(roller)),
      at: Date.now(),
      session: currentSession(),
      event,
      gain: [...new Set(faces)].filter((face) => !now.faces.includes(face)),
      lose: now.faces.filter((face) => !faces.includes(face)),
      sizes: samePool(sizes, now.sizes) ? [] : ascending(sizes),
    };
    if (event === "edit" && !entry.gain.length && !entry.lose.length && !entry.sizes.length) return;
    Hooks.callAll("third-die.mutation", await writeEntry(roller, foundry.utils.randomID(), entry));
  });
}
