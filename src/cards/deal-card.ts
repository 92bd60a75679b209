import * as v from "valibot";
import { faceSchema, idSchema, listOf, uuidSchema } from "../state/schemas";

const dealtSchema = v.object({
  roller: uuidSchema,
  /** The roller's name. */
  who: v.string(),
  /** The face's key in the roller's ledger, which has any later name. */
  key: idSchema,
  face: faceSchema,
  name: v.string(),
  description: v.optional(v.string()),
});

/** Tells who was dealt which first face. */
export const dealSchema = v.object({ type: v.literal("deal"), dealt: listOf(dealtSchema) });

export type DealCard = v.InferOutput<typeof dealSchema>;
export type Dealt = v.InferOutput<typeof dealtSchema>;
