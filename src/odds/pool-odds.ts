import { assertOneOf, assertWhole } from "../rules/arguments";
import { oddsOf, type Odds } from "./distribution";

/** 100d100 has 10²⁰⁰ rolls, so a double holds every count and every chance. */
export const MAX_DICE = 100;
export const MAX_SIZE = 100;

const ENDS = ["highest", "lowest"] as const;

/** `count` dice of `size` faces, of which the `keep` highest or lowest are added up. */
export interface Pool {
  readonly count: number;
  readonly size: number;
  readonly keep: number;
  readonly from: (typeof ENDS)[number];
}

export interface PoolOddsInput extends Pick<Pool, "count" | "size"> {
  /** All the dice, unless given. */
  readonly keep?: number | undefined;
  /** "highest", unless given. */
  readonly from?: Pool["from"] | undefined;
}

/** The chance of each total of a pool: `poolOdds({ count: 4, size: 6, keep: 3 }).get(18)` is 21/1296. */
export function poolOdds({ count, size, keep = count, from = "highest" }: PoolOddsInput): Odds {
  assertWhole("count", count, 1, MAX_DICE);
  assertWhole("size", size, 1, MAX_SIZE);
  assertWhole("keep", keep, 1, count);
  assertOneOf("from", from, ENDS);
  return oddsOf(poolWays({ count, size, keep, from }), keep);
}

/** The ways to roll each total of a pool that keeps at least one die, from the lowest total, `keep`, up. */
export function poolWays({ count, size, keep, from }: Pool): Float64Array {
  if (keep === count) return plainWays(count, size);
  const ways = highestWays(count, size, keep);
  // Turning every die upside down swaps the highest for the lowest.
  return from === "highest" ? ways : ways.reverse();
}

/**
 * Two rows of sums that take turns, each after `MAX_SIZE` zeros so that a window may hang over its start.
 * Working in place in shared rows is two to five times as fast, on large pools, as making a new one for each die.
 */
const ROWS = [0, 1].map(() => new Float64Array(MAX_SIZE + MAX_DICE * MAX_SIZE));

/** Starts a sum of no dice. */
function clearSum(size: number): void {
  ROWS[0]!.fill(0, MAX_SIZE, MAX_SIZE + size)[MAX_SIZE] = 1;
}

/**
 * Turns the sum of `dice` − 1 dice into that of `dice`, and adds it, times `weight`, to `ways` from `start` on.
 * A sliding window would cancel away the falling tail, so only the rising half is computed and then mirrored.
 */
function addDie(dice: number, size: number, weight: number, ways: Float64Array, start: number): void {
  const before = ROWS[(dice - 1) & 1]!;
  const after = ROWS[dice & 1]!;
  const shift = start - MAX_SIZE;
  let window = 0;
  for (let low = MAX_SIZE, high = low + dice * (size - 1); low <= high; low++, high--) {
    window += before[low]! - before[low - size]!;
    after[low] = after[high] = window;
    ways[shift + low]! += weight * window;
    if (low < high) ways[shift + high]! += weight * window;
  }
}

function plainWays(count: number, size: number): Float64Array {
  const ways = new Float64Array(count * (size - 1) + 1);
  clearSum(size);
  for (let dice = 1; dice <= count; dice++) addDie(dice, size, +(dice === count), ways, 0);
  return ways;
}

/**
 * Splits the rolls by `cut`, the lowest face kept, and by how many dice lie above it. Those dice are a plain sum of
 * smaller dice, and the other kept dice all show `cut`. No step subtracts one large count from another.
 */
function highestWays(count: number, size: number, keep: number): Float64Array {
  const dropped = count - keep;
  const ways = new Float64Array(keep * (size - 1) + 1);
  for (let cut = 1; cut <= size; cut++) {
    const lower = cut - 1;
    // `rest` counts the ways for the dice not above the cut to fall with at most `dropped` of them below it,
    // and `edge` the ways with exactly that many.
    let rest = 1;
    let edge = 1;
    for (let below = 1; below <= dropped; below++) {
      edge = (edge * (count - below + 1) * lower) / below;
      rest += edge;
    }
    ways[keep * lower]! += rest;
    if (cut === size) break;

    clearSum(size - cut);
    for (let above = 1, picks = 1; above < keep; above++) {
      const others = count - above;
      picks = (picks * (others + 1)) / above;
      // Pascal's rule, run backwards from one more die.
      edge = (edge * (others + 1 - dropped)) / (others + 1);
      rest = (rest + edge * lower) / cut;
      addDie(above, size - cut, picks * rest, ways, keep * lower + above);
    }
  }
  return ways;
}
