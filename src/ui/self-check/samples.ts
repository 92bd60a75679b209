// Rolls and messages for the probes. None is saved, and none asks for manual dice.
import { CheckRoll } from "../../dice/check-roll";
import { MutantorRoll } from "../../dice/mutantor-roll";
import { houseRules } from "../../rules/house-rules";

/** The names that systems give to the type of a player's character, the likeliest first. */
export const CHARACTER_TYPES: readonly string[] = ["traveller", "character"];

/** Sets the faces that an unevaluated roll's own dice will show. Only a die that a modifier adds is random. */
export function loadDice<R extends Roll>(roll: R, faces: readonly number[]): R {
  const left = [...faces];
  for (const die of roll.dice) die.results = left.splice(0, die.number).map((result) => ({ result, active: true }));
  return roll;
}

/** Evaluates a roll whose own dice show `faces`. */
export async function landOn<R extends Roll>(roll: R, ...faces: number[]): Promise<R> {
  await loadDice(roll, faces).evaluate({ allowInteractive: false });
  return roll;
}

/** A boon check that totals 12. */
export const sampleCheck = (label = ""): Promise<CheckRoll> =>
  CheckRoll.landed({ mode: "boon", rolled: [5, 2, 6], dms: [{ value: 1, label: "" }], target: 8, label });

/** Its wild 3 makes a double 5, which totals 7 with the DM. */
export const sampleWildRoll = (): Promise<MutantorRoll> =>
  landOn(new MutantorRoll("3d6mut + 1", {}, { faces: [3], rules: houseRules() }), 3, 5, 2);

/** It has an id, since packages that draw cards expect one. */
export const draftMessage = (data: object, ...rolls: Roll[]): ChatMessage.Implementation =>
  new ChatMessage.implementation({
    _id: foundry.utils.randomID(),
    author: game.user.id,
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    ...data,
  });
