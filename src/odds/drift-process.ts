import { scoreMutantor } from "../rules/mutantor";
import type { Move, Process } from "./markov";
import type { Setup } from "./setup";

/** The faces of a die that drift differently, each with its ways: 2 stands for all between the bottom and the top. */
const landings = (size: number): [face: number, ways: number][] => [
  [1, 1],
  [2, size - 2],
  [size, 1],
];

/** A pool growing and shrinking under the `drift` house rule. The ladder has 56 pools. */
export function driftProcess({ choose, rules }: Setup): Process {
  return {
    keyOf: ({ sizes }) => sizes.join(),
    movesOf({ sizes, faces }) {
      const moves: Move[] = [];
      for (const [a, waysA] of landings(sizes[0]!)) {
        for (const [b, waysB] of landings(sizes[1]!)) {
          for (const [c, waysC] of landings(sizes[2]!)) {
            const { change } = scoreMutantor({ rolled: [a, b, c], sizes, faces, choose, rules });
            if (change) moves.push([change, waysA * waysB * waysC]);
          }
        }
      }
      return moves;
    },
  };
}
