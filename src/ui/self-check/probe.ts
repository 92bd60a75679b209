import { t, type TextKey } from "../../foundry/i18n";
import { messageOf } from "../../foundry/notify";

/** One step of the self-check. It must store and change nothing. */
export interface Probe {
  readonly title: TextKey;
  /** Throws to fail. Returns a reason to be skipped. */
  run(): TextKey | void | Promise<TextKey | void>;
}

/** By their id in the report. */
export type Probes = Readonly<Record<string, Probe>>;

export interface Outcome {
  readonly id: string;
  readonly title: string;
  readonly status: "pass" | "fail" | "skipped";
  readonly cause: string;
}

/** Another package can leave a promise pending for good. */
const PATIENCE_MS = 3000;

/** `what` is a formula or a name in Foundry's API. It goes into the report, so it must hold nothing of the world. */
export function expectSame(what: string, found: unknown, expected: unknown): void {
  const [got = "undefined", wanted = "undefined"] = [found, expected].map((value) => JSON.stringify(value));
  if (got !== wanted) throw new Error(t("SelfCheck.mismatch", { what, got, wanted }));
}

async function outcomeOf([id, probe]: [string, Probe]): Promise<Outcome> {
  const timeout = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error(t("SelfCheck.timeout"))), PATIENCE_MS);
  });
  try {
    const reason = await Promise.race([timeout, (async () => probe.run())()]);
    return { id, title: t(probe.title), status: reason ? "skipped" : "pass", cause: reason ? t(reason) : "" };
  } catch (error) {
    return { id, title: t(probe.title), status: "fail", cause: messageOf(error) };
  }
}

export const runProbes = (probes: Probes): Promise<Outcome[]> => Promise.all(Object.entries(probes).map(outcomeOf));
