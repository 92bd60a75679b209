import * as v from "valibot";
import { idSchema } from "../state/schemas";

/** How a roll's card is tied to other cards. */
export const tiesSchema = v.object({
  /** The id of the request that this answers. */
  request: v.optional(idSchema),
  /** Whether that request kept its target secret. */
  secret: v.optional(v.boolean()),
  /** The id of the roll that this opposes. */
  opposes: v.optional(idSchema),
});

export type Ties = v.InferOutput<typeof tiesSchema>;

/** The ids of the cards that a card's unchecked flags are tied to. */
export const tiedIds = ({ request, opposes }: Readonly<Record<string, unknown>>): string[] =>
  [request, opposes].filter((id) => typeof id === "string");
