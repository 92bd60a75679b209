import assert from "node:assert/strict";
import type { Seat } from "../../tests/support/seats.ts";
import { inBrowser } from "./browser.ts";
import { cpuClock, type CpuClock } from "./cpu.ts";
import { dealCards, playRolls } from "./history.ts";
import { byTurns, median } from "./measure.ts";
import type { Game } from "./page.ts";
import { duration, type Section } from "./report.ts";
import { hidePage, INTERFACES, KINDS, lineOf, plainRoll, roll, type Action, type Kind } from "./roller.ts";

declare const game: Game;

const LIMIT_MS = 2;
const ROUNDS = 11;
/** The round trip to a referee's server on another continent. */
const FAR_MS = 100;
/** As many cards as the stand-in keeps on the page. */
const HISTORY = 300;
const SIZES = [
  { name: "usual", dms: 2, rows: 6 },
  { name: "10×", dms: 20, rows: 60 },
] as const;

const deleteLast = ({ page }: Seat) =>
  page.evaluate(async () => {
    await game.messages.contents.at(-1)!.delete();
  });

/** Puts a link and a request for this roll on the page, and has Ada ready at her sheet. */
async function offer(gm: Seat, kind: Kind, dms: number): Promise<void> {
  const line = lineOf(kind, dms);
  await gm.page.evaluate(async (content) => {
    await game.messages.contents.findLast(({ flags }) => flags["third-die"]?.type === "request")?.delete();
    await game.journal.contents[0]!.update({ content });
  }, `[[/${line}]]`);
  await gm.say(`/ask ${line}`);
  await takeSeat(gm);
}

async function takeSeat(gm: Seat): Promise<void> {
  await gm.select("Ada");
  await gm.openSheet("Ada");
}

/** The time that a check takes through each interface, as the first thing done after loading the page. */
async function firstUses(gm: Seat, clock: CpuClock, latency: number): Promise<number[]> {
  const [{ dms }, times] = [SIZES[0], [] as number[]];
  const network = await gm.page.context().newCDPSession(gm.page);
  await network.send("Network.enable");
  const delay = (ms: number) =>
    network.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: ms,
      downloadThroughput: -1,
      uploadThroughput: -1,
    });
  await offer(gm, KINDS.Check, dms);
  for (const action of [...Object.values(INTERFACES).map((each) => each(KINDS.Check, dms)), plainRoll(dms)]) {
    await gm.reload();
    await takeSeat(gm);
    await delay(latency);
    times.push((await roll(gm, clock, KINDS.Check, action)).elapsed);
    await delay(0);
    await deleteLast(gm);
  }
  await network.detach();
  return times;
}

/** The extra processor time through each interface, and last the plain roll's own. */
async function costs(gm: Seat, clock: CpuClock, kind: Kind, { dms, rows }: (typeof SIZES)[number]): Promise<number[]> {
  await offer(gm, kind, dms);
  const uneventful = kind.game === "traveller" ? kind : KINDS.MUTANTOR;
  await roll(gm, clock, uneventful, INTERFACES.Request(kind, dms));
  await dealCards(gm, { models: 1, count: rows - 1, seeding: false });

  const timed = (action: Action, name?: string) => async (): Promise<number> => {
    const { cpu } = await roll(gm, clock, kind, action);
    if (name === "Request") {
      assert.equal(await gm.page.locator("#chat .third-die-row").count(), rows);
      await deleteLast(gm);
    }
    return cpu;
  };
  const actions = Object.entries(INTERFACES).map(([name, each]) => timed(each(kind, dms), name));
  const times = await byTurns(ROUNDS, [timed(plainRoll(0)), timed(plainRoll(dms)), ...actions]);
  const [bare, plain, ...ours] = times.map(median);
  return [...Object.values(INTERFACES).map((each, i) => ours[i]! - (each(kind, dms).dms ? plain! : bare!)), plain!];
}

export const rolls = (): Promise<Section> =>
  inBrowser(async (newWorld) => {
    const gm = await newWorld({ system: "mgt2e-like" });
    const clock = await cpuClock(gm);
    await gm.page.evaluate((actors) => standIn.seed({ actors }), SIZES[1].rows);
    const first = [await firstUses(gm, clock, 0), await firstUses(gm, clock, FAR_MS)];
    await hidePage(gm);
    await playRolls(gm, HISTORY);
    assert.equal(await gm.page.locator("#chat .message .third-die").count(), HISTORY);

    const names = [...Object.keys(INTERFACES), "Plain `/r`, in all"];
    const rows: string[][] = [];
    const extras: number[][] = [];
    for (const size of SIZES) {
      const columns: number[][] = [];
      for (const kind of Object.values(KINDS)) columns.push(await costs(gm, clock, kind, size));
      extras.push(columns.flatMap((column) => column.slice(0, -1)));
      for (const [i, name] of names.entries()) {
        const cold = first.map((times) => (size === SIZES[0] ? duration(times[i]!) : ""));
        rows.push([
          name,
          size.name,
          ...columns.map((column) => `${column[i]!.toFixed(1).replace("-0.0", "0.0")} ms`),
          ...cold,
        ]);
      }
    }
    const summary = (ms: number[], i: number): string =>
      `at ${SIZES[i]!.name} size, median ${duration(median(ms))} and worst ${duration(Math.max(...ms))}`;
    return {
      title: "Our own work per roll",
      method:
        "The main thread's processor time for a roll, less that of a plain `/r 3d6kh2` with the same DMs, " +
        "on a page that is not laid out, so that neither the server nor painting counts. " +
        `The page holds ${HISTORY} of the module's cards. Usual size is ${SIZES[0].dms} labelled DMs and a request's ` +
        `${SIZES[0].rows}th row; the sheet's Shift-click takes no DMs, and neither it nor \`/r\` a skill. A mutated roller throws a wild die, and a ` +
        "mutating one gains a face. First use is a check's whole elapsed time on a fresh page: " +
        `on loopback, then with each file ${FAR_MS} ms away. Writes are never delayed.`,
      head: ["Interface", "Size", ...Object.keys(KINDS), "First use", "From afar"],
      rows,
      goal: `under ${LIMIT_MS} ms`,
      result: extras.map(summary).join("; "),
      met: extras.flat().every((ms) => ms < LIMIT_MS),
    };
  });
