import { assertList, assertOneOf, assertWhole } from "./arguments";

/** From worst to best, the order in which windows show them. */
export const MODES = ["bane", "normal", "boon"] as const;
export type Mode = (typeof MODES)[number];

/** Extra dice of each mode: a boon counts up, a bane down. */
const NET_BOONS: Readonly<Record<Mode, number>> = { bane: -1, normal: 0, boon: 1 };

/** The most extra boon or bane dice that a formula may ask for. */
export const MAX_EXTRA_DICE = 100;

/** Mongoose's named targets, which the Cepheus Engine shares. Other rulesets have their own. */
export const DIFFICULTIES = {
  simple: 2,
  easy: 4,
  routine: 6,
  average: 8,
  difficult: 10,
  veryDifficult: 12,
  formidable: 14,
  impossible: 16,
} as const;
export type Difficulty = keyof typeof DIFFICULTIES;

/** Mongoose's six Effect bands, from worst to best. */
export const BANDS = [
  "exceptionalFailure",
  "averageFailure",
  "marginalFailure",
  "marginalSuccess",
  "averageSuccess",
  "exceptionalSuccess",
] as const;

/** The ways that rulesets name Effects, each as the name that it gives to the six bands in turn. */
export const BAND_SCALES = {
  six: BANDS,
  four: ["exceptionalFailure", "failure", "failure", "success", "success", "exceptionalSuccess"],
  none: [],
} as const;
export type BandScale = keyof typeof BAND_SCALES;
export type Band = (typeof BAND_SCALES)[BandScale][number];

/** The DM that each band, in the order of `BANDS`, gives the next check in a task chain. */
export const CHAIN_DMS = {
  mgt2022: [-3, -2, -1, 1, 2, 3],
  mgt2016: [-3, -2, -1, 0, 1, 2],
  cepheus: [-2, -1, -1, 1, 1, 2],
} as const;
export type ChainTable = keyof typeof CHAIN_DMS;

/** The part of a ruleset that scores one check. */
export interface Scoring {
  /** Whether a natural 12 always succeeds, and a natural 2 always fails. */
  readonly naturals: boolean;
  readonly bands: BandScale;
}

/** How Mongoose Traveller scores a check, and we do unless told otherwise. */
export const MONGOOSE_SCORING: Scoring = { naturals: false, bands: "six" };

/** A dice modifier, with what it is for. */
export interface Dm {
  readonly value: number;
  readonly label: string;
}

export interface CheckInput {
  /** Two faces for 2D, three for a boon or a bane. */
  readonly rolled: readonly number[];
  readonly mode?: Mode | undefined;
  readonly dm?: number | undefined;
  readonly target?: number | undefined;
  /** One of `RULESETS`, or a mix of them. */
  readonly rules?: Scoring | undefined;
}

export interface CheckOutcome {
  readonly total: number;
  /** Whether each rolled die counts. */
  readonly kept: readonly boolean[];
  /** These three are undefined when there is no target, and `band` also in a ruleset that has none. */
  readonly effect: number | undefined;
  readonly success: boolean | undefined;
  readonly band: Band | undefined;
}

export const sumDms = (dms: readonly Dm[]): number => dms.reduce((sum, dm) => sum + dm.value, 0);

/** Boons do not stack, nor do banes; by our ruling any boon with any bane is plain 2D. */
export function combineModes(modes: readonly Mode[]): { mode: Mode; cancelled: boolean } {
  const [boon, bane] = [modes.includes("boon"), modes.includes("bane")];
  return { mode: boon === bane ? "normal" : boon ? "boon" : "bane", cancelled: boon && bane };
}

/** Which dice count once `net` boons drop as many of the lowest, or banes the highest. Of tied dice the later goes. */
export function keptDice(rolled: readonly number[], net: number): boolean[] {
  const kept = rolled.map(() => true);
  for (let left = Math.abs(net); left > 0; left--) {
    let worst = -1;
    for (let i = 0; i < rolled.length; i++) {
      if (kept[i] && (worst < 0 || (rolled[i]! - rolled[worst]!) * net <= 0)) worst = i;
    }
    kept[worst] = false;
  }
  return kept;
}

/** Which of the six bands an Effect lies in, counting from 0. */
export const bandIndex = (effect: number): number => [-5, -1, 0, 1, 6].filter((least) => effect >= least).length;

/** What a ruleset calls an Effect, if anything. */
export const bandOf = (effect: number, { bands }: Scoring = MONGOOSE_SCORING): Band | undefined =>
  BAND_SCALES[bands][bandIndex(effect)];

/** The Effect of kept dice that add up to `natural`. Where naturals count, 12 gives at least 0, and 2 at most −1. */
export function effectOf(natural: number, dm: number, target: number, { naturals }: Scoring): number {
  const effect = natural + dm - target;
  if (naturals && natural === 12) return Math.max(effect, 0);
  return naturals && natural === 2 ? Math.min(effect, -1) : effect;
}

/** Scores a 2D, boon or bane check: `{ rolled: [2, 5, 6], mode: "boon", dm: 1, target: 8 }` totals 12, Effect +4. */
export function resolveCheck(check: CheckInput): CheckOutcome {
  const { rolled, mode = "normal", dm = 0, target, rules = MONGOOSE_SCORING } = check;
  assertOneOf("mode", mode, MODES);
  assertList("rolled", rolled, mode === "normal" ? 2 : 3);
  for (const face of rolled) assertWhole("Each face in rolled", face, 1, 6);
  assertWhole("dm", dm);
  if (target !== undefined) assertWhole("target", target);
  assertOneOf("rules.bands", rules.bands, Object.keys(BAND_SCALES));

  const kept = keptDice(rolled, NET_BOONS[mode]);
  const natural = rolled.reduce((sum, face, i) => (kept[i] ? sum + face : sum), 0);
  const total = natural + dm;
  if (target === undefined) return { total, kept, effect: undefined, success: undefined, band: undefined };
  const effect = effectOf(natural, dm, target, rules);
  return { total, kept, effect, success: effect >= 0, band: bandOf(effect, rules) };
}

/** The DM that a check's band passes to the next check in a task chain. */
export function chainDm(band: Band, table: ChainTable): number {
  assertOneOf("table", table, Object.keys(CHAIN_DMS));
  assertOneOf("band", band, [...BANDS, "failure", "success"]);
  const mongooseBand = band === "success" ? "averageSuccess" : band === "failure" ? "averageFailure" : band;
  return CHAIN_DMS[table][BANDS.indexOf(mongooseBand)]!;
}

/** By how much `ours` wins an opposed check, 0 for a tie. Effects decide if both have one, otherwise totals. */
export function opposedMargin(ours: CheckOutcome, theirs: CheckOutcome): number {
  if (ours.effect === undefined || theirs.effect === undefined) return ours.total - theirs.total;
  return ours.effect - theirs.effect;
}
