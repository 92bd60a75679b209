import {
  bandIndex,
  CHAIN_DMS,
  DIFFICULTIES,
  MONGOOSE_SCORING,
  opposedMargin,
  type CheckOutcome,
  type Difficulty,
  type Scoring,
} from "./check";
import type { Ladder } from "./timeframe";

/** How a ruleset lets a task be hurried or drawn out. */
export interface PaceRules {
  readonly ladder: Ladder;
  /** What a step slower adds, and a step faster takes away. */
  readonly dm: number;
  /** The most steps either way. */
  readonly steps: number;
}

/** All that differs between the Traveller games. It is a plain value, so that a card can keep its own. */
export interface Rules extends Scoring {
  /** The target of each difficulty that the game names. */
  readonly difficulties: { readonly [name in Difficulty]?: number | undefined };
  /** The DM that each of the six bands passes down a task chain. A game without chains has none. */
  readonly chain?: readonly number[] | undefined;
  readonly pace?: PaceRules | undefined;
  /** Whether a tied opposed check goes to the higher characteristic, and then to a new roll. */
  readonly tieBreak: boolean;
}

/** The rulesets that a world can choose, the default first. */
export const RULESET_IDS = ["mgt2022", "mgt2016", "cepheus", "cepheusLight", "cepheusDeluxe"] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

const MONGOOSE: Rules = {
  ...MONGOOSE_SCORING,
  difficulties: DIFFICULTIES,
  pace: { ladder: "mongoose", dm: 2, steps: 1 },
  tieBreak: false,
};

/** The rules of each game. */
export const RULESETS: Readonly<Record<RulesetId, Rules>> = {
  mgt2022: { ...MONGOOSE, chain: CHAIN_DMS.mgt2022 },
  mgt2016: { ...MONGOOSE, chain: CHAIN_DMS.mgt2016 },
  cepheus: {
    difficulties: DIFFICULTIES,
    naturals: false,
    bands: "four",
    chain: CHAIN_DMS.cepheus,
    pace: { ladder: "cepheus", dm: 1, steps: 2 },
    tieBreak: true,
  },
  cepheusLight: {
    difficulties: { routine: 4, average: 6, difficult: 8, veryDifficult: 10, formidable: 12 },
    naturals: true,
    bands: "none",
    tieBreak: false,
  },
  cepheusDeluxe: {
    difficulties: { easy: 6, average: 8, difficult: 10, formidable: 12, impossible: 14 },
    naturals: true,
    bands: "none",
    chain: [0, 0, 0, 1, 1, 1],
    tieBreak: false,
  },
};

/** The rules of a check that names none. */
export const DEFAULT_RULES = RULESETS.mgt2022;

/** The name of every difficulty that any ruleset has. */
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];

/** A ruleset's difficulties, easiest first. */
export const difficultiesOf = ({ difficulties }: Rules): { difficulty: Difficulty; target: number }[] =>
  DIFFICULTY_NAMES.flatMap((difficulty) => {
    const target = difficulties[difficulty];
    return target === undefined ? [] : { difficulty, target };
  }).sort((a, b) => a.target - b.target);

/** What a ruleset calls a target, if anything. */
export const difficultyAt = (target: number, { difficulties }: Rules): Difficulty | undefined =>
  DIFFICULTY_NAMES.find((name) => difficulties[name] === target);

/** The DM that a check passes to the next in a chain. There is none without a target, or in a game without chains. */
export const chainDmOf = ({ effect }: CheckOutcome, { chain }: Rules): number | undefined =>
  effect === undefined ? undefined : chain?.[bandIndex(effect)];

/** The DM for going `steps` slower, or faster if negative. There is none for a pace that the game does not allow. */
export function paceDm(steps: number, { pace }: Rules): number | undefined {
  if (steps === 0) return 0;
  return pace && Math.abs(steps) <= pace.steps ? steps * pace.dm : undefined;
}

/** One side of an opposed check. */
export interface Opponent {
  readonly outcome: CheckOutcome;
  /** The score of the characteristic that it used, if that is known. */
  readonly score?: number | undefined;
}

/** How an opposed check ends for our side. */
export interface Opposition {
  readonly result: "win" | "loss" | "tie" | "rollAgain";
  /** By how much the rolls differ. A win or a loss by 0 was decided by the characteristics. */
  readonly margin: number;
}

/** Decides an opposed check. A tie stands if the game does not break ties, or if either side's score is not known. */
export function resolveOpposed(ours: Opponent, theirs: Opponent, { tieBreak }: Rules): Opposition {
  const margin = opposedMargin(ours.outcome, theirs.outcome);
  if (margin !== 0) return { result: margin > 0 ? "win" : "loss", margin: Math.abs(margin) };
  if (!tieBreak || ours.score === undefined || theirs.score === undefined) return { result: "tie", margin };
  if (ours.score === theirs.score) return { result: "rollAgain", margin };
  return { result: ours.score > theirs.score ? "win" : "loss", margin };
}
