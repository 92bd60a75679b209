import { CHECK_MODIFIERS, CheckDie } from "./check-die";
import { refuseModifier } from "./modifiers";
import { MUTANTOR_MODIFIERS, MutantorDie } from "./mutantor-die";

const { Coin, Die, FateDie, PoolTerm } = foundry.dice.terms;

const MODIFIERS = { ...CHECK_MODIFIERS, ...MUTANTOR_MODIFIERS };

/** A system's die may hold its own copy of core's table of modifiers, so core's alone is not enough. */
function dieClasses(): (typeof Die)[] {
  const classes = [
    Die,
    CheckDie,
    MutantorDie,
    ...Object.values(CONFIG.Dice.terms),
    ...CONFIG.Dice.types,
  ] as (typeof Die)[];
  return classes.filter((each) => each === Die || (each.prototype instanceof Die && each.DENOMINATION === "d"));
}

const entriesOf = (table: object): Record<string, unknown> => table as Record<string, unknown>;

/**
 * Lends our handlers to every plain die, and `mut` to pools; core's other terms refuse them.
 * Returns the keys that another package owns, which stay theirs.
 */
export function lendModifiers(): string[] {
  const loans = [
    ...dieClasses().map((each) => [each.MODIFIERS, MODIFIERS] as const),
    [PoolTerm.MODIFIERS, MUTANTOR_MODIFIERS] as const,
  ];
  const taken = new Set<string>();
  for (const [table, handlers] of loans) {
    for (const [key, handler] of Object.entries(handlers)) {
      if ((entriesOf(table)[key] ??= handler) !== handler) taken.add(key);
    }
  }
  for (const other of [PoolTerm, Coin, FateDie]) {
    for (const key of Object.keys(MODIFIERS)) entriesOf(other.MODIFIERS)[key] ??= refuseModifier;
  }
  return [...taken];
}
