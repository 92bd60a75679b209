import { describe, expect, test } from "vitest";
import { BANDS, MODES } from "../rules/check";
import { RULESETS } from "../rules/rulesets";
import { checkChance, checkMean } from "./chance";
import { bandChances, checkOdds, difficultyTable, worthInDms } from "./check-odds";

describe.each([
  ["normal", [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], 36, 7, 15],
  ["boon", [1, 3, 7, 12, 19, 27, 34, 36, 34, 27, 16], 216, 8.4583, 147],
  ["bane", [16, 27, 34, 36, 34, 27, 19, 12, 7, 3, 1], 216, 5.5417, 42],
])("a %s check", (mode, ways, rolls, mean, average) => {
  test("has the known ways to roll each total, moved by the DM", () => {
    for (const dm of [0, 3, -9999]) {
      expect([...checkOdds({ mode, dm })]).toEqual(ways.map((count, i) => [i + 2 + dm, count / rolls]));
    }
  });

  test("has the known mean and chance of 8+", () => {
    expect(checkMean(mode)).toBeCloseTo(mean, 4);
    expect(checkChance(mode, 0, 8)).toBe(average / rolls);
  });

  test("is certain or impossible only past the ends of the dice", () => {
    expect([3, 4, 13, 14].map((target) => checkChance(mode, 1, target))).toEqual([
      1,
      (rolls - ways[0]) / rolls,
      ways[10] / rolls,
      0,
    ]);
  });
});

test("editing one caller's odds leaves the next caller's alone", () => {
  checkOdds().clear();
  expect(checkOdds().get(7)).toBe(1 / 6);
});

test("bad arguments are named", () => {
  expect(() => checkOdds({ mode: "lucky" })).toThrow(/mode.*"lucky"/);
  expect(() => checkOdds({ dm: 0.5 })).toThrow(/dm.*0\.5/);
});

test("the Effect bands share out the rolls", () => {
  const chances = bandChances("normal", 0, 8);
  expect([...chances.keys()]).toEqual(BANDS);
  [1, 14, 6, 5, 10, 0].forEach((ways, i) => expect(chances.get(BANDS[i])).toBeCloseTo(ways / 36, 14));
  expect([...bandChances("boon", 12, 8).values()]).toEqual([0, 0, 0, 0, 0, 1]);
});

test("the difficulty table has a row for each difficulty and a column for each DM", () => {
  const table = difficultyTable("normal", [-1, 0, 4]);
  expect(table).toHaveLength(8);
  expect(table[0]).toEqual({ difficulty: "simple", target: 2, chances: [35 / 36, 1, 1] });
  expect(table[7]).toEqual({ difficulty: "impossible", target: 16, chances: [0, 0, 1 / 36] });
});

test("a boon's worth lies between the whole DMs whose chances bracket it", () => {
  expect(worthInDms("boon", 0, 8)).toBeCloseTo(1 + (147 - 126) / (156 - 126), 12);
  expect(worthInDms("bane", 0, 8)).toBeCloseTo(-2 + (42 - 36) / (60 - 36), 12);
  for (let target = 3; target <= 12; target++) {
    expect(worthInDms("boon", 0, target)).toBeCloseTo(-worthInDms("bane", 0, 15 - target)!, 12);
  }
  for (const mode of MODES) expect([2, 13].map((target) => worthInDms(mode, 0, target))).toEqual([0, 0]);
});

test("the odds follow the ruleset", () => {
  const { cepheus, cepheusLight } = RULESETS;
  expect([2, 8, 99].map((target) => checkChance("normal", 0, target, cepheusLight))).toEqual([
    35 / 36,
    15 / 36,
    1 / 36,
  ]);
  expect([...bandChances("normal", 0, 8, cepheus).values()].map((chance) => Math.round(chance * 36))).toEqual([
    1, 20, 15, 0,
  ]);
  expect(bandChances("normal", 0, 8, cepheusLight).size).toBe(0);
  expect(difficultyTable("normal", [0], cepheusLight)[2]).toEqual({
    difficulty: "difficult",
    target: 8,
    chances: [15 / 36],
  });
});

test("where naturals count, no DM matches a boon that beats every DM", () => {
  expect(worthInDms("boon", 0, 8, RULESETS.cepheusLight)).toBe(worthInDms("boon", 0, 8));
  expect(worthInDms("boon", 0, 2, RULESETS.cepheusLight)).toBeUndefined();
  expect(worthInDms("bane", 0, 14, RULESETS.cepheusLight)).toBeUndefined();
});
