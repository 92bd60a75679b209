// What pf2e does to `/r`: it reads a formula with d4 to d12 as damage, which is a pool with an entry for each kind.
import { rollCommand } from "../chat/commands";
import { CONFIG } from "../core/globals";
import type { Data } from "../core/utils";
import { PoolTerm } from "../dice/nested-terms";
import { Roll } from "../dice/roll";
import { RollTerm } from "../dice/term";

/** A sum as one term, where core has a flat list of terms and operators. */
class ArithmeticExpression extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["roll"];
  readonly #roll: Roll;

  constructor({ roll, options }: Data = {}) {
    super({ options });
    this.#roll = roll;
  }

  get _roll() {
    return this.#roll;
  }
  get dice() {
    return this.#roll.dice;
  }
  override get expression() {
    return this.#roll.formula;
  }
  override get total() {
    return this.#roll.total;
  }
  override get isDeterministic() {
    return false;
  }

  override async _evaluateAsync(options: Data = {}): Promise<this> {
    await Object.assign(this.#roll, { _root: this._root }).evaluate(options);
    return this;
  }
}

class InstancePool extends PoolTerm {}

/** One entry of the pool. It always has a single term. */
class DamageInstance extends Roll {
  static override parse(formula: string, data: Data = {}): RollTerm[] {
    const roll = new Roll(formula, data);
    return roll.terms.length > 1 ? [new ArithmeticExpression({ roll })] : roll.terms;
  }
}

class DamageRoll extends Roll {
  static override parse(formula: string, data: Data = {}): RollTerm[] {
    const [pool, ...rest] = Roll.parse(formula.trim().startsWith("{") ? formula : `{${formula}}`, data);
    if (!(pool instanceof PoolTerm) || rest.length > 0) throw new Error("A damage roll must be a single pool");
    const { terms, modifiers } = pool;
    return [new InstancePool({ terms, modifiers, rolls: terms.map((term) => new DamageInstance(term)) })];
  }

  /** Without the pool's braces and modifiers. */
  override get formula(): string {
    return (this.terms[0] as InstancePool).terms.join(" + ");
  }
}

function asDamage(formula: string, data: Data): Roll | undefined {
  try {
    const roll = new DamageRoll(formula, data);
    const has = (...sizes: number[]) => roll.dice.some(({ faces }) => sizes.includes(faces));
    return has(4, 6, 8, 10, 12) && !has(2, 20) ? roll : undefined;
  } catch {
    return undefined;
  }
}

export function initPf2e(): void {
  CONFIG.Dice.rolls.push(DamageRoll, DamageInstance);
  Object.assign(CONFIG.Dice.termTypes, { ArithmeticExpression, InstancePool });
  rollCommand.create = (formula, data) => asDamage(formula, data) ?? Roll.create(formula, data);
}
