import * as v from "valibot";
import { ROLL_MODES } from "../foundry/versions";
import { termsEntries } from "../state/schemas";

/** A GM's request for rolls. */
export const requestSchema = v.object({
  type: v.literal("request"),
  ...termsEntries,
  /** The target is left out, and kept in the GM's browser. */
  secret: v.boolean(),
  /** Who may see the answers, unless that is up to each roller. */
  rollMode: v.optional(v.picklist(ROLL_MODES)),
});

export type RequestCard = v.InferOutput<typeof requestSchema>;
