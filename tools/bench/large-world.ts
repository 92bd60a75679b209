import assert from "node:assert/strict";
import type { Seat } from "../../tests/support/seats.ts";
import { inBrowser } from "./browser.ts";
import { cpuClock, profile } from "./cpu.ts";
import { addMutants, clearChat, dealCards, playRolls } from "./history.ts";
import { byTurns, median } from "./measure.ts";
import type { Game, HookTable } from "./page.ts";
import { duration, percent, times, type Section } from "./report.ts";
import { hidePage, INTERFACES, KINDS, roll } from "./roller.ts";

declare const game: Game, Hooks: HookTable;

const LIMIT_MS = 100;
/** Two pages that do the same work differ by about this much. */
const SAME = 1.15;
const ROLL_ROUNDS = 41;
const WINDOW_ROUNDS = 5;
const PLAYED = 200;

const seed = ({ page }: Seat, counts: { actors: number; messages?: number }) =>
  page.evaluate((all) => standIn.seed(all), counts);

async function fillWithOurs(gm: Seat, actors: number, messages: number): Promise<void> {
  await seed(gm, { actors: actors / 2 });
  await addMutants(gm, actors / 2);
  await dealCards(gm, { models: PLAYED, count: messages, seeding: true });
}

/** Each starts from a world where Ada has played, so that her own ledger is the same in all. */
const WORLDS: Readonly<Record<string, (gm: Seat) => Promise<unknown>>> = {
  Empty: clearChat,
  "Others' messages": (gm) => clearChat(gm).then(() => seed(gm, { actors: 2000, messages: 10_000 })),
  "Our cards, a tenth the size": (gm) => fillWithOurs(gm, 200, 1000),
  "Our cards": (gm) => fillWithOurs(gm, 2000, 10_000),
};

async function openMutations({ page }: Seat): Promise<number> {
  const ms = await page.evaluate(async () => {
    const start = performance.now();
    const rendered = new Promise<void>((resolve) => Hooks.once("renderApplicationV2", resolve));
    await standIn.say("/mut status");
    await rendered;
    await new Promise(requestAnimationFrame).then(painted);
    return performance.now() - start;
  });
  const window = page.locator("#third-die-mutations");
  assert(await window.locator(".third-die-mutant .third-die-die").count(), "The window shows no mutant face.");
  await window.locator("[data-action=close]").dispatchEvent("click");
  await window.waitFor({ state: "detached" });
  return ms;
}

/** Ends the game session, and takes that back so that the next round has as much to do. */
function endSession({ page }: Seat): Promise<number> {
  return page.evaluate(async () => {
    const { api } = game.modules.get("third-die");
    const session = game.settings.get("third-die", "session");
    const start = performance.now();
    await api.endGameSession();
    await new Promise(requestAnimationFrame).then(painted);
    const ms = performance.now() - start;
    const recap = game.messages.contents.at(-1)!;
    if (!document.querySelector(`[data-card="${recap.id}"] [data-third-die=resume]`)) throw new Error("No recap.");
    if (api.getMutation(game.actors.getName("Ada")).faces.length) throw new Error("Ada is still mutated.");
    await recap.delete();
    await game.settings.set("third-die", "session", session);
    await standIn.idle();
    return ms;
  });
}

/** In each world, the first use and the median of later ones. */
async function firstAndLater(seats: Seat[], use: (gm: Seat) => Promise<number>): Promise<[number[], number[]]> {
  const first = [];
  for (const gm of seats) first.push(await use(gm));
  const sides = seats.map((gm) => () => use(gm));
  return [first, (await byTurns(WINDOW_ROUNDS, sides)).map(median)];
}

async function rollCosts(seats: Seat[], kind: keyof typeof KINDS): Promise<number[]> {
  const action = INTERFACES.Command(KINDS[kind], 2);
  const clocks = await Promise.all(seats.map(cpuClock));
  const sides = seats.map((gm, i) => async () => (await roll(gm, clocks[i]!, KINDS[kind], action)).cpu);
  return (await byTurns(ROLL_ROUNDS, sides)).map(median);
}

export const largeWorld = (): Promise<Section> =>
  inBrowser(async (newWorld) => {
    const [seats, starts] = [[] as Seat[], [] as string[]];
    for (const fill of Object.values(WORLDS)) {
      const gm = await newWorld();
      await hidePage(gm);
      await playRolls(gm, PLAYED);
      await fill(gm);
      const { busy, ours } = await profile(gm, () => gm.reload());
      starts.push(`${duration(ours)}, ${percent(ours / busy)}`);
      seats.push(gm);
    }
    const [firstOpen, open] = await firstAndLater(seats, openMutations);
    const [firstEnd, end] = await firstAndLater(seats, endSession);
    for (const gm of seats) await hidePage(gm).then(() => gm.select("Ada"));
    const rolls = [await rollCosts(seats, "Check"), await rollCosts(seats, "Mutated")];

    const ratios = rolls.map((ms) => ms.map((each) => each / ms[0]!));
    const rollCells = (i: number) => rolls[i]!.map((ms, at) => `${duration(ms)}, ${times(ratios[i]![at]!)}`);
    const [ratio, opening, ending] = [Math.max(...ratios.flat()), Math.max(...open), Math.max(...end)];
    return {
      title: "A world of 2,000 actors and 10,000 messages",
      method:
        "With our cards, every message is a roll of this game session and half the actors are mutated. A roll is " +
        "the whole of a typed command, in processor time as above. The window and the end of the game session are " +
        "elapsed time until painted. Start-up is one profiled load: the time with the module's script on the stack, " +
        "and its share of the page's busy time.",
      head: ["", ...Object.keys(WORLDS)],
      rows: [
        ["A check", ...rollCells(0)],
        ["A mutated roller's MUTANTOR roll", ...rollCells(1)],
        ["Opening the mutations window", ...open.map(duration)],
        ["The same, first use", ...firstOpen.map(duration)],
        ["Ending the game session", ...end.map(duration)],
        ["The same, first use", ...firstEnd.map(duration)],
        ["The module at start-up", ...starts],
      ],
      goal: `a roll costs the same as in an empty world (under ${times(SAME)}); the window and the end under ${LIMIT_MS} ms`,
      result: `at worst ${times(ratio)}, ${duration(opening)} and ${duration(ending)}`,
      met: ratio < SAME && Math.max(opening, ending) < LIMIT_MS,
    };
  });
