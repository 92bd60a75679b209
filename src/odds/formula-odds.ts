import { oddsOf, type Odds } from "./distribution";
import { parseFormula } from "./formula";
import { poolWays } from "./pool-odds";

/** The chance of each total of a typed sum, such as `4d6boon + 1d8 - 2`. Throws a `Refusal` for anything else. */
export function formulaOdds(text: string): Odds {
  const { pools, constant } = parseFormula(text);
  let ways: Float64Array = Float64Array.of(1);
  let lowest = constant;
  for (const pool of pools) {
    const added = pool.sign > 0;
    ways = convolve(ways, added ? poolWays(pool) : poolWays(pool).reverse());
    lowest += added ? pool.keep : -pool.keep * pool.size;
  }
  return oddsOf(ways, lowest);
}

/** The ways to roll each sum of two totals. Done directly, since a Fourier transform would drown the tails in noise. */
function convolve(first: Float64Array, second: Float64Array): Float64Array {
  const sums = new Float64Array(first.length + second.length - 1);
  for (let total = 0; total < sums.length; total++) {
    const last = Math.min(total, first.length - 1);
    let sum = 0;
    for (let at = Math.max(0, total - second.length + 1); at <= last; at++) sum += first[at]! * second[total - at]!;
    sums[total] = sum;
  }
  return sums;
}
