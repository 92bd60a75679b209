import * as v from "valibot";

/** The card of `/mut rules`. It stores nothing, since it always shows the house rules that are in force. */
export const primerSchema = v.object({ type: v.literal("primer") });

export type PrimerCard = v.InferOutput<typeof primerSchema>;
