import fc from "fast-check";
import { expect, test } from "vitest";
import { BONUS_SCALES } from "../rules/house-rules";
import { resolveMutantor } from "../rules/mutantor";
import { LADDER } from "../rules/mutation";
import { faceProcess } from "./face-process";
import { forecast } from "./forecast";
import { eventChances } from "./mutantor-odds";
import { setupOf } from "./setup";

test.each([
  [20, "best", 0.014184],
  [20, "keep", 0.022935],
  [50, "best", 0.04752],
  [50, "keep", 0.129003],
])("%i rolls under %s have the known chance of a mega mutation", (rolls, choose, mega) => {
  expect(forecast({ rolls, choose }).mega).toBeCloseTo(mega, 6);
});

test("the series runs from no rolls to the last", () => {
  const { mutation, series } = forecast({ rolls: 20 });
  expect(mutation).toBeCloseTo(0.43074, 6);
  expect(series.mutation).toHaveLength(21);
  series.mutation.forEach((chance, rolls) => expect(chance).toBeCloseTo(1 - (35 / 36) ** rolls, 14));
  expect(series.mega.slice(0, 2)).toEqual([0, 0]);
});

test("a long forecast never claims certainty", () => {
  const { mutation, mega } = forecast({ rolls: 1000, sizes: [4, 4, 4] });
  for (const chance of [mutation, mega]) expect(chance).toSatisfy((value) => value > 0.999 && value < 1);
});

test("three d20s can mega-mutate but not grow", () => {
  const { mega, grown } = forecast({ rolls: 1000, sizes: [20, 20, 20], choose: "best", rules: { bonus: "dieSize" } });
  expect(mega).toBeGreaterThan(0);
  expect(grown).toBe(0);
});

const EVENTS = {
  mutation: ({ change }) => change?.gain !== undefined,
  mega: ({ kind }) => kind === "mega",
  grown: ({ change }, sizes) => change?.drift?.some(([, by]) => by > 0) || (change?.grow && Math.min(...sizes) < 20),
  shrunk: ({ change }) => change?.drift?.some(([, by]) => by < 0),
};

/** Follows every pool and set of faces apart, scoring every roll from each. */
function unlumped({ rolls, sizes, faces, choose, rules }, happened) {
  const steps = new Map();
  function stepOf(key) {
    if (steps.has(key)) return steps.get(key);
    const state = JSON.parse(key);
    const [a, b, c] = state.sizes;
    const step = new Map();
    for (let roll = 0; roll < a * b * c; roll++) {
      const rolled = [(roll % a) + 1, (Math.floor(roll / a) % b) + 1, Math.floor(roll / a / b) + 1];
      const outcome = resolveMutantor({ ...state, rolled, choose, rules });
      const to = happened(outcome, state.sizes) ? "done" : JSON.stringify(outcome.next);
      step.set(to, (step.get(to) ?? 0) + 1 / (a * b * c));
    }
    return steps.set(key, step).get(key);
  }
  steps.set("done", new Map([["done", 1]]));
  let chances = new Map([[JSON.stringify({ sizes, faces }), 1]]);
  for (let roll = 0; roll < rolls; roll++) {
    const next = new Map();
    for (const [from, chance] of chances) {
      for (const [to, share] of stepOf(from)) next.set(to, (next.get(to) ?? 0) + chance * share);
    }
    chances = next;
  }
  return chances.get("done") ?? 0;
}

function expectUnlumped(input, events) {
  const lumped = forecast(input);
  for (const event of events) {
    const expected = unlumped(input, EVENTS[event]);
    expect(Math.abs(lumped[event] - expected), event).toBeLessThanOrEqual(expected * 1e-10);
  }
}

const pools = (...ladders) => fc.tuple(...ladders.map((ladder) => fc.constantFrom(...ladder)));
const bonus = fc.constantFrom(...BONUS_SCALES);

test("lumping faces changes no chance", { timeout: 60_000 }, () => {
  const inputs = fc.record({
    rolls: fc.integer({ min: 1, max: 60 }),
    sizes: pools([4, 6, 8], [4, 6], [4, 6, 8, 10]),
    faces: fc.array(fc.integer({ min: 1, max: 9 }), { maxLength: 3 }),
    choose: fc.constantFrom("best", "best", "keep"),
    rules: fc.record({ bonus }),
  });
  const property = fc.property(inputs, (input) => expectUnlumped(input, ["mutation", "mega"]));
  fc.assert(property, { seed: 6, numRuns: 25 });
  expectUnlumped({ rolls: 30, sizes: [4, 4, 6], faces: [2] }, ["grown"]);
});

test("on pools too large to follow unlumped, each state's moves match its rolls", { timeout: 60_000 }, () => {
  const inputs = fc.record({
    sizes: pools(LADDER, LADDER, LADDER),
    faces: fc.array(fc.integer({ min: 1, max: 20 }), { maxLength: 20, size: "max" }),
    choose: fc.constantFrom("best", "best", "keep"),
    rules: fc.record({ bonus }),
  });
  const expectMoves = (input) => {
    const setup = setupOf(input);
    const moves = faceProcess(setup).movesOf(setup);
    const share = (counts) =>
      moves.reduce((sum, [change, ways]) => sum + (counts(change) ? ways : 0), 0) / setup.sizes.reduce((a, b) => a * b);
    expect(eventChances(input)).toMatchObject({
      triple: share(({ gain }) => gain),
      mutantTriple: share(({ lose, grow }) => lose && !grow),
      mega: share(({ grow }) => grow),
    });
  };
  expectMoves({ sizes: [20, 20, 20], faces: [2, 11, 12, 19], choose: "best", rules: { bonus: "dieSize" } });
  fc.assert(fc.property(inputs, expectMoves), { seed: 7, numRuns: 200 });
});

test.each([[[4, 4, 4]], [[6, 6, 6]], [[8, 4, 20]]])("drifting %j grows and shrinks but never mutates", (sizes) => {
  const input = { rolls: 2, sizes, faces: [3], rules: { mutation: "drift" } };
  expectUnlumped(input, Object.keys(EVENTS));
  expect(forecast(input)).toMatchObject({ mutation: 0, mega: 0 });
});

test("drift is followed all the way down the ladder", () => {
  expectUnlumped({ rolls: 12, sizes: [6, 8, 10], faces: [], rules: { mutation: "drift" } }, ["grown"]);
});

test.each([0, 1001, 2.5, "20", undefined])("%j rolls are refused", (rolls) => {
  expect(() => forecast({ rolls })).toThrow(expect.objectContaining({ code: "oddsRolls", data: { max: 1000 } }));
});
