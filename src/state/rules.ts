import * as v from "valibot";
import { BANDS } from "../rules/check";
import { DIFFICULTY_NAMES, type Rules } from "../rules/rulesets";
import { wholeSchema } from "./schemas";

/** `Rules` as a card or a request stores them, so that a change of ruleset alters no old card. */
export const rulesSchema = v.object({
  difficulties: v.record(v.picklist(DIFFICULTY_NAMES), v.optional(wholeSchema())),
  naturals: v.boolean(),
  bands: v.picklist(["six", "four", "none"]),
  chain: v.optional(v.pipe(v.array(wholeSchema()), v.length(BANDS.length), v.readonly())),
  pace: v.optional(v.object({ ladder: v.picklist(["mongoose", "cepheus"]), dm: wholeSchema(), steps: wholeSchema(0) })),
  tieBreak: v.boolean(),
} satisfies Record<keyof Rules, v.GenericSchema>);
