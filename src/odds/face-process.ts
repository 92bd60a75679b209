import { scoreMutantor } from "../rules/mutantor";
import { ascending } from "../rules/mutation";
import { wildWays } from "./landings";
import type { Move, Process } from "./markov";
import type { Setup } from "./setup";

/** Which dice are wild, for each way that one or two of them can be. */
const SOME_WILD = [[0], [1], [2], [0, 1], [0, 2], [1, 2]];

/**
 * Mutant faces coming and going, up to and including the first mega mutation.
 *
 * Three d20s have 2²⁰ sets of mutant faces, but few futures. Only a face that all three dice have can be gained or be
 * made a mutant triple. While it is mutant it is as wild as any other; while it is not, all that sets it apart is which
 * wild dice beside it the roller would turn into a triple. Faces alike in that are interchangeable, so a state is
 * just how many of each such group are mutant, which leaves a few hundred states at most.
 */
export function faceProcess({ sizes, choose, rules }: Setup): Process {
  const spends = (rolled: readonly number[], faces: readonly number[]): boolean =>
    scoreMutantor({ rolled, sizes, faces, choose, rules }).kind === "mutantTriple";
  const spendsAllWild = spends([1, 1, 2], [1, 2]);
  const spendsBeside = (face: number): number[][] => {
    const mutant = face === 1 ? 2 : 1;
    const rolled = (wild: readonly number[]): number[] => sizes.map((_, die) => (wild.includes(die) ? mutant : face));
    return SOME_WILD.filter((wild) => spends(rolled(wild), [mutant]));
  };

  const spentWith = new Map<number, number[][]>();
  for (let face = 1; face <= sizes[0]!; face++) spentWith.set(face, spendsBeside(face));
  const signatures = [...spentWith.values()].map((wilds) => wilds.join("/"));
  /** A group goes by its lowest face. A face that the smallest die lacks is a group of its own. */
  const groupOf = (face: number): number => signatures.indexOf(signatures[face - 1]!) + 1 || face;

  return {
    keyOf: (mutation) => `${mutation.sizes.join()}/${ascending(mutation.faces.map(groupOf)).join()}`,
    movesOf({ sizes: pool, faces }) {
      const wildWaysOf = pool.map((size) => wildWays(size, faces));
      const waysOf = (wild: readonly number[]): number => wild.reduce((ways, die) => ways * wildWaysOf[die]!, 1);
      const megas = wildWaysOf[0]!;
      let mutantTriples = spendsAllWild ? waysOf([0, 1, 2]) - megas : 0;
      const gains = new Map<number, Move>();
      for (let face = 1; face <= pool[0]!; face++) {
        if (faces.includes(face)) continue;
        const group = groupOf(face);
        gains.set(group, [{ gain: face }, (gains.get(group)?.[1] ?? 0) + 1]);
        for (const wild of spentWith.get(face) ?? []) mutantTriples += waysOf(wild);
      }
      return [...gains.values(), [{ lose: faces }, mutantTriples], [{ lose: faces, grow: true }, megas]];
    },
  };
}
