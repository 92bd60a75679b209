// The odds that cards show.
import { effectOf, MONGOOSE_SCORING, resolveCheck, type Mode, type Scoring } from "../rules/check";
import { bonusesOf, houseRules, type HouseRules } from "../rules/house-rules";
import { middleResult, wildChoices } from "../rules/middle-die";
import { wildFaces } from "../rules/mutantor";
import { ascending, type Mutation } from "../rules/mutation";
import { eachLanding, WILD } from "./landings";

/** A roller's dice and the house rules that they are rolled under. */
export interface RollerDice extends Mutation {
  readonly rules?: Partial<HouseRules> | undefined;
}

/** How many rolls give each total, indexed by total, with holes for the totals that none gives. */
type Ways = readonly number[];

const MEMO_SIZE = 64;
const memo = new Map<string, Ways>();

function tally(key: string, count: (add: (total: number, ways: number) => void) => void): Ways {
  const known = memo.get(key);
  if (known) return known;
  const tallied: number[] = [];
  count((total, ways) => (tallied[total] = (tallied[total] ?? 0) + ways));
  if (memo.size >= MEMO_SIZE) memo.clear();
  memo.set(key, tallied);
  return tallied;
}

/** The ways to roll each total of a check, before DMs. Shared between callers. */
export const checkWays = (mode: Mode): Ways =>
  tally(mode, (add) => {
    const places = mode === "normal" ? [1, 6] : [1, 6, 36];
    for (let roll = 0; roll < 6 ** places.length; roll++) {
      add(resolveCheck({ rolled: places.map((place) => (Math.floor(roll / place) % 6) + 1), mode }).total, 1);
    }
  });

function mutantorWays(roller: RollerDice): Ways {
  const rules = houseRules(roller.rules);
  const sizes = ascending(roller.sizes);
  const faces = wildFaces(roller.faces, rules);
  return tally([sizes, faces, rules.bonus].join("/"), (add) => {
    const bonuses = bonusesOf(sizes, rules);
    eachLanding(sizes, faces, (a, b, c, ways) => {
      if (a && b && c) return add(middleResult(a, b, c, bonuses), ways);
      const { best } = wildChoices([a, b, c], [a === WILD, b === WILD, c === WILD], sizes, bonuses);
      add(middleResult(...best, bonuses), ways);
    });
  });
}

/** Whole numbers until the one division, so that a chance is 0 or 1 only when it truly is. */
const average = (ways: Ways, value: (total: number) => number): number =>
  ways.reduce((sum, count, total) => sum + count * value(total), 0) / ways.reduce((sum, count) => sum + count);

/** The chance that a check succeeds. */
export const checkChance = (mode: Mode, dm: number, target: number, rules: Scoring = MONGOOSE_SCORING): number =>
  average(checkWays(mode), (natural) => +(effectOf(natural, dm, target, rules) >= 0));

/** The mean total of a check, before DMs. */
export const checkMean = (mode: Mode): number => average(checkWays(mode), (total) => total);

/** The chance that a MUTANTOR roll can score `atLeast`, that is, under `best`. */
export const mutantorChance = (roller: RollerDice, atLeast: number): number =>
  average(mutantorWays(roller), (result) => +(result >= atLeast));

/** The mean MUTANTOR result under `best`. */
export const mutantorMean = (roller: RollerDice): number => average(mutantorWays(roller), (result) => result);
