const { Die, PoolTerm } = foundry.dice.terms;

/**
 * An evaluated `{3d6mut + 1}` as `3d6mut + 1`; any other roll as it is. pf2e puts whatever is typed after `/r` in such
 * a pool of one entry, and gives that entry terms of its own. So its formula is parsed again, and given the same dice.
 */
export function unwrapped(roll: Roll): Roll {
  const [pool, ...rest] = roll.terms;
  if (!(pool instanceof PoolTerm) || rest.length || pool.modifiers.length) return roll;
  const [formula = "", ...otherEntries] = pool.terms;
  if (otherEntries.length || !/mut/i.test(formula)) return roll;

  const plain = new Roll(formula, {}, roll.options);
  const dice = [...pool.dice];
  // Dice within brackets cannot be told apart by their place.
  if (plain.terms.filter((term) => term instanceof Die).length !== dice.length) return roll;
  plain.terms = plain.terms.map((term) => (term instanceof Die ? dice.shift()! : term));
  plain.evaluateSync({ strict: false });
  return plain;
}
