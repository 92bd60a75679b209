import { checkView, outcomeOf, type Check } from "../cards/check-view";
import type { RollView } from "../cards/roll-view";
import { ID } from "../foundry/id";
import type { CheckOutcome, Mode } from "../rules/check";
import { parseCheck } from "../rules/reading/line";
import { worldRuleset } from "../systems/ruleset";
import { CheckDie } from "./check-die";
import { GameRoll, recast, withDms, type GameRollOptions } from "./game-roll";

/** All three dice at once: a modifier's extra die means a second prompt for manual dice, and a second 3D throw. */
export const CHECK_DICE: Readonly<Record<Mode, string>> = { normal: "2d6", boon: "3d6kh2", bane: "3d6kl2" };

/** Whether a stored roll began as a `CheckRoll`. */
export const isCheckRoll = (roll: Roll): boolean => (roll.options as Record<string, unknown>)[ID] === "check";

/** `terms` is set on the rolls that we make. A macro gives a formula instead, and perhaps a target and a label. */
interface CheckRollOptions extends GameRollOptions {
  readonly terms?: Omit<Check, "rolled">;
}

/** The faces that a die term landed on. */
export const facesOf = (die: foundry.dice.terms.DiceTerm | undefined): number[] =>
  die?.results.map(({ result }) => result) ?? [];

/** The check that an evaluated roll stands for. Throws a refusal if a macro's formula is more than 2D and DMs. */
export function readCheck(roll: Roll): Check {
  const { terms, target, label = "" } = roll.options as CheckRollOptions;
  const rolled = facesOf(roll.dice[0]);
  if (terms) return { ...terms, rolled };
  const { mode, dms } = parseCheck(roll.formula);
  return { mode, dms, target, label, rolled, rules: worldRuleset() };
}

/** A Traveller check: `new CheckRoll("2d6boon + 1", {}, { target: 8 })`. */
export class CheckRoll extends GameRoll {
  constructor(formula = "2d6", data = {}, options: CheckRollOptions = {}) {
    super(formula, data, { ...options, [ID]: "check" } as Roll.Options);
    this.terms = this.terms.map((term) => (term instanceof foundry.dice.terms.Die ? recast(term, CheckDie) : term));
  }

  /** The roll of terms that are resolved for their roller. */
  static of(terms: Omit<Check, "rolled">): CheckRoll {
    return new CheckRoll(withDms(CHECK_DICE[terms.mode], terms.dms), {}, { terms, target: terms.target });
  }

  /** The roll of a check whose dice are already known. Foundry rolls no die for a result that it is given. */
  static async landed({ rolled, ...terms }: Check): Promise<CheckRoll> {
    const roll = CheckRoll.of(terms);
    roll.dice[0]!.results = rolled.map((result) => ({ result, active: true }));
    return roll.evaluate({ allowInteractive: false });
  }

  /** Total, Effect, verdict and band; undefined until evaluated. */
  get outcome(): CheckOutcome | undefined {
    return this._evaluated ? outcomeOf(readCheck(this)) : undefined;
  }

  protected get view(): RollView {
    return checkView(readCheck(this));
  }
}
