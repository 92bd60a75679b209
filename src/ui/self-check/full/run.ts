// The full check, which plays the real paths with temporary documents. It needs a GM.
import { runProbe, type Outcome, type Probe } from "../probe";
import { removeTemporary } from "../temporary";
import { CHECK_PROBES } from "./check-probes";
import { MUTANTOR_PROBES } from "./mutantor-probes";
import { setStage, type Stage } from "./stage";
import { STORAGE_PROBES } from "./storage-probes";
import { WINDOW_PROBES } from "./window-probes";

const PROBES = Object.entries<Probe<Stage>>({
  ...CHECK_PROBES,
  ...MUTANTOR_PROBES,
  ...STORAGE_PROBES,
  ...WINDOW_PROBES,
});

const TIDY: Probe = { title: "SelfCheck.Check.tidy", run: removeTemporary };

/** Runs the probes one after another, since they share an actor. `onProgress` gets the share that is done. */
export async function runFullCheck(onProgress: (share: number) => void): Promise<Outcome[]> {
  let stage: Stage | undefined;
  const setUp: Probe = { title: "SelfCheck.Check.actor", run: async () => void (stage = await setStage()) };
  const outcomes = [await runProbe("actor", setUp, undefined)];
  if (stage) {
    for (const [id, probe] of PROBES) {
      outcomes.push(await runProbe(id, probe, stage));
      onProgress(outcomes.length / (PROBES.length + 2));
    }
  }
  return [...outcomes, await runProbe("tidy", TIDY, undefined)];
}
