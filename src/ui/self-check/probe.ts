import { t, type TextKey } from "../../foundry/i18n";
import { messageOf } from "../../foundry/notify";

/** One step of the self-check. */
export interface Probe<Given = void> {
  readonly title: TextKey;
  /** Throws to fail. Returns a reason to be skipped. */
  run(given: Given): TextKey | void | Promise<TextKey | void>;
}

/** By their id in the report. Those of the quick check are given nothing, and must store and change nothing. */
export type Probes<Given = void> = Readonly<Record<string, Probe<Given>>>;

/** How a probe went. */
export interface Outcome {
  readonly id: string;
  readonly title: string;
  readonly status: "pass" | "fail" | "skipped";
  readonly cause: string;
}

/** How long one thing may take to happen, on a slow connection. */
const WAIT_MS = 4000;
/** Another package can leave a promise pending for good. */
const PATIENCE_MS = 3 * WAIT_MS;
const POLL_MS = 25;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => void setTimeout(resolve, ms));

/** `what` is a formula or a name in Foundry's API. It goes into the report, so it must hold nothing of the world. */
export function expectSame(what: string, found: unknown, expected: unknown): void {
  const [got = "undefined", wanted = "undefined"] = [found, expected].map((value) => JSON.stringify(value));
  if (got !== wanted) throw new Error(t("SelfCheck.mismatch", { what, got, wanted }));
}

async function poll(isDone: () => unknown): Promise<void> {
  for (let waited = 0; !isDone() && waited < WAIT_MS; waited += POLL_MS) await sleep(POLL_MS);
}

/** Waits for `read` to give what is expected, and fails with what it gave last. */
export async function expectSoon(what: string, read: () => unknown, expected: unknown): Promise<void> {
  await poll(() => JSON.stringify(read()) === JSON.stringify(expected));
  expectSame(what, read(), expected);
}

/** Waits for `find` to give something, and returns it. */
export async function waitFor<T>(what: string, find: () => T | null | undefined): Promise<T> {
  await poll(find);
  const found = find();
  if (!found) throw new Error(t("SelfCheck.missing", { what }));
  return found;
}

/** Runs a probe. It never rejects, and never waits for good. */
export async function runProbe<Given>(
  id: string,
  probe: Probe<Given>,
  given: Given,
  patience = PATIENCE_MS,
): Promise<Outcome> {
  const title = t(probe.title);
  const timeout = sleep(patience).then(() => Promise.reject(new Error(t("SelfCheck.timeout"))));
  try {
    const reason = await Promise.race([timeout, (async () => probe.run(given))()]);
    return { id, title, status: reason ? "skipped" : "pass", cause: reason ? t(reason) : "" };
  } catch (error) {
    return { id, title, status: "fail", cause: messageOf(error) };
  }
}

/** Runs all at once probes that wait for no server. */
export const runQuickly = (probes: Probes): Promise<Outcome[]> =>
  Promise.all(Object.entries(probes).map(([id, probe]) => runProbe(id, probe, undefined, WAIT_MS)));
