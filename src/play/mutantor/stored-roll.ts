// A message's stored roll is what other packages read, so it is scored again whenever its card changes.
import type { Posted } from "../../cards/card";
import type { MutantorCard } from "../../cards/mutantor-card";
import { revive, withDms } from "../../dice/game-roll";
import { MutantorRoll, mutantorTerm } from "../../dice/mutantor-roll";
import { rollOf } from "../log/messages";

/** The message's roll, with its wild dice set as `card` says. */
export const rollAsSet = ({ message, card }: Posted<MutantorCard>): Roll =>
  MutantorRoll.rescored(rollOf(message)!, card);

/** The message's roll, with the DMs and target of `card`. A card with a `formula` keeps that, and has no DMs. */
export function amendedRoll({ message, card }: Posted<MutantorCard>): Roll {
  const { dms, target } = card;
  const stored = rollOf(message)!;
  if (card.formula) return revive({ ...stored.toJSON(), options: { ...stored.options, target } });
  const dice = mutantorTerm(stored)!;
  const numbers = dms.flatMap(({ value }) => [
    { class: "OperatorTerm", operator: value < 0 ? "-" : "+", evaluated: true },
    { class: "NumericTerm", number: Math.abs(value), evaluated: true },
  ]);
  const changes = {
    formula: withDms(dice.formula, dms),
    terms: [dice, ...numbers],
    options: { ...stored.options, dms, target },
  };
  return MutantorRoll.rescored(revive({ ...stored.toJSON(), ...changes }), card);
}
