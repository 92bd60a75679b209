// The rules again, by brute force. Nothing here may come from src/, or a fault there would be expected here too.
import type { Die } from "../table/screen";

export const LADDER = [4, 6, 8, 10, 12, 20];

export interface HouseRules {
  bonus: string;
  mutation: string;
}

export const sorted = (numbers: Iterable<number>) => [...numbers].sort((a, b) => a - b);
export const upTo = (size: number) => Array.from({ length: size }, (_, at) => at + 1);
export const isTriple = (faces: number[]) => new Set(faces).size === 1;

const stepped = (size: number, by: number) => LADDER[LADDER.indexOf(size) + by] ?? size;

/** What the dice of a check add up to. `mode` is its command. */
export function checkResult(mode: string, faces: number[]): number {
  const [first, second] = sorted(faces).slice(mode === "boon" ? 1 : 0);
  return first! + second!;
}

/** Mongoose 2022: the highest Effect of each band, and the DM that it gives. */
const CHAIN = [
  [-6, -3],
  [-2, -2],
  [-1, -1],
  [0, 1],
  [5, 2],
  [Infinity, 3],
] as const;

export const chainDm = (effect: number) => CHAIN.find(([most]) => effect <= most)![1];

export function mutantorResult(faces: number[], dice: Die[], { bonus }: HouseRules): number {
  const least = Math.min(...dice.map(({ size }) => size));
  const bonuses = { standard: [1, 2], twoThree: [2, 3], threeSix: [3, 6], dieSize: [least / 2, least] }[bonus]!;
  return sorted(faces)[1]! + [0, ...bonuses][3 - new Set(faces).size]!;
}

/** The highest results that wild dice can make: of all, and without a triple. */
export function highest(dice: Die[], rules: HouseRules): { best: number; keep: number } {
  const [as, bs, cs] = dice.map(({ wild, size, landed }) => (wild ? upTo(size) : [landed]));
  const ways = as!.flatMap((a) => bs!.flatMap((b) => cs!.map((c) => [a, b, c])));
  const most = (some: number[][]) => Math.max(...some.map((faces) => mutantorResult(faces, dice, rules)));
  return { best: most(ways), keep: most(ways.filter((faces) => !isTriple(faces))) };
}

const driftedSize = ({ size, landed }: Die) => stepped(size, Number(landed === size) - Number(landed === 1));

export const drifted = (dice: Die[]) => sorted(dice.map(driftedSize));

export type Event = "gain" | "end" | "mega" | "drift";

/** What these dice do to their roller. */
export function eventOf(dice: Die[], { mutation }: HouseRules): Event | undefined {
  if (mutation === "drift") return dice.some((die) => driftedSize(die) !== die.size) ? "drift" : undefined;
  const wild = dice.some((die) => die.wild);
  if (isTriple(dice.map(({ landed }) => landed))) return wild ? "mega" : "gain";
  return wild && isTriple(dice.map(({ face }) => face)) ? "end" : undefined;
}

export const grown = ([least, ...others]: number[]) => sorted([stepped(least!, 1), ...others]);

/** Every pool that grows into this one. */
export const ungrown = (pool: number[]) =>
  [pool, ...pool.map((size, at) => sorted(pool.with(at, stepped(size, -1))))].filter(
    (smaller) => String(grown(smaller)) === String(pool),
  );
