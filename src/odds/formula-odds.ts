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
function convolve(short: Float64Array, long: Float64Array): Float64Array {
  if (short.length > long.length) return convolve(long, short);
  const length = short.length + long.length - 1;
  const sums = new Float64Array(length + 3);
  const padded = new Float64Array(length + short.length + 2);
  padded.set(long, short.length - 1);
  // Four sums at a time share their reads and wait on each other's additions less: over twice as fast.
  for (let total = 0; total < length; total += 4) {
    const first = Math.max(0, total - long.length + 1);
    const last = Math.min(short.length - 1, total + 3);
    let at = total - first + short.length - 1;
    let [sum0, sum1, sum2, sum3] = [0, 0, 0, 0];
    let [ways1, ways2, ways3] = [padded[at + 1]!, padded[at + 2]!, padded[at + 3]!];
    for (let i = first; i <= last; i++) {
      const weight = short[i]!;
      const ways0 = padded[at--]!;
      sum0 += weight * ways0;
      sum1 += weight * ways1;
      sum2 += weight * ways2;
      sum3 += weight * ways3;
      ways3 = ways2;
      ways2 = ways1;
      ways1 = ways0;
    }
    sums[total] = sum0;
    sums[total + 1] = sum1;
    sums[total + 2] = sum2;
    sums[total + 3] = sum3;
  }
  return sums.subarray(0, length);
}
