import { expect, test } from "vitest";
import { chainDm, resolveCheck } from "./check";
import { chainDmOf, difficultiesOf, difficultyAt, paceDm, resolveOpposed, RULESETS } from "./rulesets";

const EFFECTS = [-6, -5, -2, -1, 0, 1, 5, 6];
const withEffect = (effect, rules?) => resolveCheck({ rolled: [4, 4], dm: effect, target: 8, rules });

test("each ruleset names its own targets", () => {
  expect(Object.values(RULESETS).map((rules) => rules.difficulties.difficult)).toEqual([10, 10, 10, 8, 10]);
  expect(difficultiesOf(RULESETS.cepheusDeluxe).map(({ difficulty, target }) => `${difficulty} ${target}`)).toEqual([
    "easy 6",
    "average 8",
    "difficult 10",
    "formidable 12",
    "impossible 14",
  ]);
  expect([6, 7, 14].map((at) => difficultyAt(at, RULESETS.cepheusLight))).toEqual(["average", undefined, undefined]);
});

test.each([
  [[6, 6], "normal", -5, -1, 0],
  [[6, 6], "normal", 1, 5, 5],
  [[6, 1, 6], "boon", -9, -5, 0],
  [[6, 1, 6], "bane", -9, -10, -10],
  [[1, 1], "normal", 6, 0, -1],
  [[1, 1], "normal", 0, -6, -6],
  [[1, 2], "normal", 6, 1, 1],
])("%j as %s with DM %i against 8+ has Effect %i, or %i where naturals count", (rolled, mode, dm, plain, natural) => {
  const effects = Object.values(RULESETS).map((rules) => resolveCheck({ rolled, mode, dm, target: 8, rules }).effect);
  expect(effects).toEqual([plain, plain, plain, natural, natural]);
});

test("the Cepheus Engine has four bands, and the lighter games none", () => {
  expect(EFFECTS.map((effect) => withEffect(effect, RULESETS.cepheus).band).join(" ")).toBe(
    "exceptionalFailure failure failure failure success success success exceptionalSuccess",
  );
  expect(withEffect(2, RULESETS.cepheusLight)).toMatchObject({ success: true, effect: 2, band: undefined });
  expect([chainDm("success", "cepheus"), chainDm("failure", "cepheus")]).toEqual([1, -1]);
  expect(() => withEffect(0, "cepheus")).toThrow("rules.bands");
});

test.each([
  ["mgt2022", [-3, -2, -2, -1, 1, 2, 2, 3]],
  ["mgt2016", [-3, -2, -2, -1, 0, 1, 1, 2]],
  ["cepheus", [-2, -1, -1, -1, 1, 1, 1, 2]],
  ["cepheusLight", EFFECTS.map(() => undefined)],
  ["cepheusDeluxe", [0, 0, 0, 0, 1, 1, 1, 1]],
])("chain DMs in %s", (id, dms) => {
  expect(EFFECTS.map((effect) => chainDmOf(withEffect(effect), RULESETS[id]))).toEqual(dms);
});

test.each([
  ["mgt2022", [undefined, -2, 0, 2, undefined]],
  ["cepheus", [-2, -1, 0, 1, 2]],
  ["cepheusLight", [undefined, undefined, 0, undefined, undefined]],
])("the DMs for going faster and slower in %s", (id, dms) => {
  expect([-2, -1, 0, 1, 2].map((steps) => paceDm(steps, RULESETS[id]))).toEqual(dms);
});

test.each([
  ["cepheus", -1, 12, "loss", 1],
  ["cepheus", 0, 8, "win", 0],
  ["cepheus", 0, 6, "loss", 0],
  ["cepheus", 0, 7, "rollAgain", 0],
  ["cepheus", 0, undefined, "tie", 0],
  ["mgt2022", 0, 12, "tie", 0],
  ["mgt2022", 3, 2, "win", 3],
])("in %s, Effect %i with score %s against Effect 0 with score 7 is a %s", (id, effect, score, result, margin) => {
  const theirs = { outcome: withEffect(0), score: 7 };
  expect(resolveOpposed({ outcome: withEffect(effect), score }, theirs, RULESETS[id])).toEqual({ result, margin });
});
