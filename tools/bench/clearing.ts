import assert from "node:assert/strict";
import type { Seat } from "../../tests/support/seats.ts";
import { inBrowser } from "./browser.ts";
import { profile } from "./cpu.ts";
import { addMutants, clearChat, dealCards, playRolls } from "./history.ts";
import type { Game } from "./page.ts";
import { duration, type Section } from "./report.ts";

declare const game: Game;

const CLEAR_LIMIT_MS = 200;
const END_LIMIT_MS = 100;
const CARDS = 10_000;
const PLAYED = 200;

const ourTime = async (gm: Seat, work: () => Promise<unknown>): Promise<number> => (await profile(gm, work)).ours;

async function endAndClear(gm: Seat, mutants: number, windowOpen: boolean): Promise<[number, number]> {
  await playRolls(gm, PLAYED);
  if (mutants) await addMutants(gm, mutants);
  await dealCards(gm, { models: PLAYED, count: CARDS, seeding: true });
  await gm.reload();
  const end = await ourTime(gm, () =>
    gm.page.evaluate(() =>
      game.modules
        .get("third-die")
        .api.endGameSession()
        .then(() => standIn.idle()),
    ),
  );
  assert(await gm.lastCard().getByText("Averages").count(), "The recap has no averages.");
  if (windowOpen) await gm.say("/mut status");
  const clear = await ourTime(gm, () => clearChat(gm));
  assert.equal(await gm.page.evaluate(() => game.messages.size), 0);
  return [end, clear];
}

export const clearing = (): Promise<Section> =>
  inBrowser(async (newWorld) => {
    const runs = [];
    for (const mutants of [0, 500]) {
      for (const windowOpen of [false, true]) {
        const gm = await newWorld();
        const [end, clear] = await endAndClear(gm, mutants, windowOpen);
        const world = `${mutants ? `${mutants} mutants` : "A few rollers"}, window ${windowOpen ? "open" : "closed"}`;
        runs.push({ world, end, clear });
        await gm.page.close();
      }
    }
    const [end, clear] = [Math.max(...runs.map((run) => run.end)), Math.max(...runs.map((run) => run.clear))];
    return {
      title: "Ending a game session of 10,000 cards, and clearing them",
      method:
        "Each is done once, after a reload, so the code is cold. The figure is the profiled time with the " +
        "module's script on the stack. The mutations window is opened after the end.",
      head: ["", "Ending the game session", "Clearing the chat"],
      rows: runs.map((run) => [run.world, duration(run.end), duration(run.clear)]),
      goal: `the end under ${END_LIMIT_MS} ms, and clearing under ${CLEAR_LIMIT_MS} ms`,
      result: `at worst ${duration(end)} and ${duration(clear)}`,
      met: end < END_LIMIT_MS && clear < CLEAR_LIMIT_MS,
    };
  });
