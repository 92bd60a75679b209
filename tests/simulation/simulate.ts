// Plays one simulated world in a browser. The simulation itself is in page/.
import { fileURLToPath } from "node:url";
import type { BrowserContext } from "@playwright/test";
import { build, type Rolldown } from "vite";

export interface Options {
  /** Fixes everything: steps, dice, ids, clocks, and the order of writes and deliveries. */
  seed: number;
  steps: number;
  /** The stand-in's query options. */
  profile: Record<string, string>;
  /** A pattern for the names of steps, mishaps and faults to leave out. */
  skip?: string | undefined;
  /** Whether the trace holds every write. */
  writes?: boolean | undefined;
}

export interface Result {
  steps: number;
  /** How often each kind of step was taken. */
  counts: Record<string, number>;
  /** One entry a round. */
  trace: string[];
  /** The promises broken in the last round. A world stops at its first fault. */
  faults: { fault: string; details: string }[];
}

async function bundle(): Promise<string> {
  const entry = fileURLToPath(new URL("page/play.ts", import.meta.url));
  const lib = { entry, name: "simulation", formats: ["iife" as const] };
  const built = await build({ configFile: false, logLevel: "error", build: { write: false, minify: false, lib } });
  return (built as Rolldown.RolldownOutput[])[0]!.output[0].code;
}

let script: Promise<string> | undefined;

/** `url` is the stand-in's. */
export async function simulate(context: BrowserContext, url: string, options: Options): Promise<Result> {
  const page = await context.newPage();
  await page.addInitScript("frameElement?.prepare()");
  // Any page of the stand-in's origin can hold its frames.
  await page.goto(`${url}installed.json`);
  await page.addScriptTag({ content: await (script ??= bundle()) });
  return page.evaluate<Result>(`play(${JSON.stringify(options)})`).finally(() => page.close());
}

/** A stop, with the last rounds that led to it. */
export const report = ({ faults, trace }: Result, rounds = 10): string =>
  [...trace.slice(-rounds), ...faults.slice(0, 3).map(({ fault, details }) => `${fault}: ${details}`)].join("\n");
