// `npm run simulate -- --steps N --seed S`: fresh worlds with successive seeds. To replay one, give its seed.
// `--rounds N` prints more of what led to a stop, `--writes` adds every write, and `--skip` leaves out what it matches.
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { moduleDir } from "../../sandbox/module-dir";
import { serve } from "../../sandbox/server";
import { launchOptions } from "../../tools/chromium";
import { report, simulate } from "./simulate";

const STEPS_PER_WORLD = 2000;

const { values } = parseArgs({
  options: {
    steps: { type: "string", default: "100000" },
    seed: { type: "string", default: "1" },
    rounds: { type: "string", default: "10" },
    writes: { type: "boolean" },
    skip: { type: "string" },
  },
});
const [total, firstSeed, rounds] = [Number(values.steps), Number(values.seed), Number(values.rounds)];
if (![total, firstSeed, rounds].every((number) => Number.isSafeInteger(number) && number > 0)) {
  console.error("--steps, --seed and --rounds take whole numbers, as in: npm run simulate -- --steps 2000 --seed 7");
  process.exit(2);
}

/** Seeds take turns at both versions of Foundry, and both sides of what is unknown about it. */
const profileOf = (seed: number) => ({ foundry: seed % 2 ? "13" : "14", unknowns: seed % 4 < 2 ? "a" : "b" });

const server = await serve({ moduleDir, port: 0 });
const browser = await chromium.launch(launchOptions());
const started = performance.now();
const counts = new Map<string, number>();
let [played, stops] = [0, 0];

try {
  for (let seed = firstSeed, left = total; left > 0; seed++, left -= STEPS_PER_WORLD) {
    const context = await browser.newContext();
    const options = { ...values, seed, steps: Math.min(left, STEPS_PER_WORLD), profile: profileOf(seed) };
    const result = await simulate(context, server.url, options);
    await context.close();
    for (const [what, count] of Object.entries(result.counts)) counts.set(what, (counts.get(what) ?? 0) + count);
    played += result.steps;
    console.log(`Seed ${seed}, ${result.steps} steps: ${result.faults[0]?.fault ?? "no fault"}`);
    if (!result.faults.length) continue;
    stops++;
    console.log(`${report(result, rounds)}\n`);
  }
} finally {
  await browser.close();
  await server.close();
}

console.log();
for (const what of [...counts.keys()].sort()) console.log(`${String(counts.get(what)).padStart(8)}  ${what}`);
console.log(`\n${played} steps in ${Math.round((performance.now() - started) / 1000)} s. Stops: ${stops}.`);
process.exitCode = stops ? 1 : 0;
