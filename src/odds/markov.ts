import { nextFaces, nextSizes, type Change, type Mutation } from "../rules/mutation";
import { uncertain } from "./distribution";
import { rollsOf } from "./mutantor-odds";

/** A change to the dice, with the number of rolls that make it. */
export type Move = readonly [change: Change, ways: number];

/** How a roller's dice change from roll to roll, as a Markov process. */
export interface Process {
  /** Mutations with one key have the same future, so one of them stands for all. */
  readonly keyOf: (mutation: Mutation) => string;
  /** Any roll not listed leaves the dice as they are. */
  readonly movesOf: (mutation: Mutation) => readonly Move[];
}

/** One roll from each state that can be reached, the start being state 0. */
interface Steps {
  /** The chance of the awaited change from each state. */
  readonly hits: number[];
  /** Where the other rolls lead. */
  readonly edges: { readonly from: number; readonly to: number; readonly chance: number }[];
}

function explore({ keyOf, movesOf }: Process, start: Mutation, awaited: (change: Change) => boolean): Steps {
  const found = [start];
  const indexes = new Map([[keyOf(start), 0]]);
  const { hits, edges }: Steps = { hits: [], edges: [] };
  // The loop also reaches the mutations that it appends.
  for (const [from, mutation] of found.entries()) {
    const rolls = rollsOf(mutation.sizes);
    let hit = 0;
    let unchanged = rolls;
    for (const [change, ways] of movesOf(mutation)) {
      if (!ways) continue;
      unchanged -= ways;
      if (awaited(change)) {
        hit += ways;
        continue;
      }
      const next = { sizes: nextSizes(mutation.sizes, change), faces: nextFaces(mutation.faces, change) };
      const key = keyOf(next);
      if (!indexes.has(key)) indexes.set(key, found.push(next) - 1);
      edges.push({ from, to: indexes.get(key)!, chance: ways / rolls });
    }
    edges.push({ from, to: from, chance: unchanged / rolls });
    hits.push(hit / rolls);
  }
  return { hits, edges };
}

/** The chance that an awaited change has come within 0, 1 … `rolls` rolls. */
export function chanceByRoll(
  process: Process,
  start: Mutation,
  awaited: (change: Change) => boolean,
  rolls: number,
): number[] {
  const { hits, edges } = explore(process, start, awaited);
  // The chance from each state, worked backwards one roll at a time. It only ever adds, so small chances stay accurate.
  let within = hits.map(() => 0);
  const series = [0];
  for (let roll = 1; roll <= rolls; roll++) {
    const longer = [...hits];
    for (const { from, to, chance } of edges) longer[from]! += chance * within[to]!;
    within = longer;
    // No change is ever certain, since any roll may be a plain one.
    series.push(uncertain(within[0]!));
  }
  return series;
}
