import { assertOneOf, assertWhole } from "../rules/arguments";
import { BAND_SCALES, bandOf, effectOf, MODES, type Band, type Difficulty, type Mode } from "../rules/check";
import { DEFAULT_RULES, difficultiesOf } from "../rules/rulesets";
import { checkChance, checkWays } from "./chance";
import { chanceOf, oddsOf, type Odds } from "./distribution";

export interface CheckOddsInput {
  readonly mode?: Mode | undefined;
  readonly dm?: number | undefined;
}

/**
 * The chance of each total of a 2D, boon or bane check: `checkOdds({ mode: "boon" }).get(12)` is 16/216.
 * Totals are the same in every ruleset.
 */
export function checkOdds({ mode = "normal", dm = 0 }: CheckOddsInput = {}): Odds {
  assertOneOf("mode", mode, MODES);
  assertWhole("dm", dm);
  return oddsOf(checkWays(mode), dm);
}

/** The chance of each Effect band that a ruleset has, from worst to best. */
export function bandChances(mode: Mode, dm: number, target: number, rules = DEFAULT_RULES): Map<Band, number> {
  const naturals = checkOdds({ mode });
  const chance = (band: Band): number =>
    chanceOf(naturals, (natural) => bandOf(effectOf(natural, dm, target, rules), rules) === band);
  return new Map(BAND_SCALES[rules.bands].map((band) => [band, chance(band)]));
}

export interface DifficultyRow {
  readonly difficulty: Difficulty;
  readonly target: number;
  /** The chance of success with each DM asked for. */
  readonly chances: readonly number[];
}

/** The chance of success at each of a ruleset's difficulties, easiest first, with each of `dms`. */
export const difficultyTable = (mode: Mode, dms: readonly number[], rules = DEFAULT_RULES): DifficultyRow[] =>
  difficultiesOf(rules).map((row) => ({ ...row, chances: dms.map((dm) => checkChance(mode, dm, row.target, rules)) }));

/** Each DM less target at which the dice matter: 2D cannot succeed at −13, or fail at −2. */
const MARGINS = Array.from({ length: 12 }, (_, at) => at - 13);

/**
 * The extra DM that would give plain 2D the same chance as `mode`, read off a straight line between whole DMs:
 * at 8+ a boon is worth +1.7 and a bane −1.75. It is 0 where the dice cannot change the outcome. Where naturals count,
 * a boon can be surer than any DM and a bane worse than any, and then there is no such DM.
 */
export function worthInDms(mode: Mode, dm: number, target: number, rules = DEFAULT_RULES): number | undefined {
  const plain = (margin: number): number => checkChance("normal", margin, 0, rules);
  const wanted = checkChance(mode, dm, target, rules);
  if (wanted === plain(dm - target)) return 0;
  const below = MARGINS.find((margin) => plain(margin) <= wanted && wanted < plain(margin + 1));
  if (below === undefined) return undefined;
  return below - (dm - target) + (wanted - plain(below)) / (plain(below + 1) - plain(below));
}
