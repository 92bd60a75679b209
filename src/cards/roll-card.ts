// What the card of any roll stores, in either game.
import * as v from "valibot";
import { MAX_NUMBER } from "../rules/arguments";
import { sumDms } from "../rules/check";
import { idSchema, listOf, termsEntries, uuidSchema, wholeSchema } from "../state/schemas";

/** DMs as they were rolled, with no `@` path left in them. */
export const dmsSchema = v.pipe(
  listOf(v.object({ value: wholeSchema(), label: v.string() })),
  v.check((dms) => Math.abs(sumDms(dms)) <= MAX_NUMBER),
);

export const rollEntries = {
  /** The uuid of the actor, unlinked token or user. */
  roller: uuidSchema,
  session: idSchema,
  label: termsEntries.label,
  dms: dmsSchema,
  target: termsEntries.target,
};
