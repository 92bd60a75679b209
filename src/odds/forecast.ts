import { stepped, type Change } from "../rules/mutation";
import { Refusal } from "../rules/refusal";
import { driftProcess } from "./drift-process";
import { faceProcess } from "./face-process";
import { chanceByRoll } from "./markov";
import { hasDrifted } from "./mutantor-odds";
import { setupOf, type MutantorOddsInput } from "./setup";

export const MAX_ROLLS = 1000;

export interface ForecastInput extends MutantorOddsInput {
  readonly rolls: number;
}

/** Something for each event that a forecast follows. */
export interface ForecastEvents<T> {
  /** A natural triple adds a mutant face; those held at the start do not count. Never under `drift`. */
  readonly mutation: T;
  /** A mega mutation. Never under `drift`. */
  readonly mega: T;
  /** A die moves up the ladder, by drift or by a mega mutation. */
  readonly grown: T;
  /** A die drifts down the ladder. */
  readonly shrunk: T;
}

/** The chance that each event happens at least once. */
export interface Forecast extends ForecastEvents<number> {
  /** The same roll by roll: `series.mega[n]` is the chance within `n` rolls, from 0 to `rolls`. */
  readonly series: ForecastEvents<readonly number[]>;
}

/** What a run of MUTANTOR rolls is likely to do to the dice: `forecast({ rolls: 20 }).mutation` is 0.4307. */
export function forecast(input: ForecastInput): Forecast {
  const { rolls } = input;
  if (!Number.isInteger(rolls) || rolls < 1 || rolls > MAX_ROLLS) throw new Refusal("oddsRolls", { max: MAX_ROLLS });
  const setup = setupOf(input);
  const drifting = setup.rules.mutation === "drift";
  const process = drifting ? driftProcess(setup) : faceProcess(setup);
  const until = (awaited: (change: Change) => boolean): number[] => chanceByRoll(process, setup, awaited, rolls);
  const never = (): number[] => Array.from({ length: rolls + 1 }, () => 0);

  const mutation = drifting ? never() : until(({ gain }) => gain !== undefined);
  const mega = drifting ? never() : until(({ grow }) => grow === true);
  const grownByMega = (): number[] => (stepped(setup.sizes[0]!, 1) === setup.sizes[0] ? never() : [...mega]);
  const grown = drifting ? until((change) => hasDrifted(change, "grown")) : grownByMega();
  const shrunk = drifting ? until((change) => hasDrifted(change, "shrunk")) : never();
  return {
    mutation: mutation[rolls]!,
    mega: mega[rolls]!,
    grown: grown[rolls]!,
    shrunk: shrunk[rolls]!,
    series: { mutation, mega, grown, shrunk },
  };
}
