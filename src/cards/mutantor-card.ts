import * as v from "valibot";
import { BONUS_SCALES, MUTATION_RULES } from "../rules/house-rules";
import { POLICIES } from "../rules/middle-die";
import { assertFaces, type MutantorDice } from "../rules/mutantor";
import { LADDER } from "../rules/mutation";
import { MAX_NAME } from "../state/ledger";
import { faceSchema, listOf, wholeSchema } from "../state/schemas";
import { rollEntries } from "./roll-card";
import { tiesSchema } from "./ties";

/** Whether the dice could have been rolled and set so. Only a roll without mutation may use dice off the ladder. */
function diceFit(card: MutantorDice & { unmutated: boolean }): boolean {
  try {
    assertFaces(card);
  } catch {
    return false;
  }
  return card.sizes.every((size) => LADDER.includes(size)) || (card.unmutated && !card.faces.length);
}

/** A MUTANTOR roll: its dice, the faces and house rules that it was rolled under, and what was decided about it. */
export const mutantorSchema = v.pipe(
  v.object({
    type: v.literal("mutantor"),
    ...rollEntries,
    ...tiesSchema.entries,
    rolled: listOf(v.number()),
    sizes: v.pipe(v.array(wholeSchema(1)), v.length(3), v.readonly()),
    faces: listOf(faceSchema),
    rules: v.object({ bonus: v.picklist(BONUS_SCALES), mutation: v.picklist(MUTATION_RULES), extremes: v.boolean() }),
    choose: v.union([v.picklist(POLICIES), listOf(v.number())]),
    /** Whether the wild dice are yet to be set. */
    open: v.boolean(),
    /** Counts this roller's MUTANTOR rolls: a later turn closes an open choice. */
    turn: v.number(),
    /** Where this roll's change goes in the roller's ledger. */
    seq: v.number(),
    /** The change of a roll that its player cannot see waits for the GM. */
    held: v.boolean(),
    undone: v.boolean(),
    name: v.pipe(v.string(), v.maxLength(MAX_NAME)),
    /** Scored without mutation: the dice are not the speaker's pool, or the speaker's flags cannot be read. */
    unmutated: v.boolean(),
    /** The whole formula, when it holds more than the three dice and numbers. Its total is the stored roll's. */
    formula: v.optional(v.string()),
    /** What that formula comes to under each way of setting the wild dice. */
    totals: v.optional(v.object({ best: v.number(), keep: v.number() })),
  }),
  v.check((card) => diceFit(card)),
);

export type MutantorCard = v.InferOutput<typeof mutantorSchema>;
