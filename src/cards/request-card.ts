import * as v from "valibot";
import { ROLL_MODES } from "../foundry/versions";
import { REQUEST_KINDS } from "../rules/requests/kinds";
import { idSchema, listOf, termsEntries, uuidSchema } from "../state/schemas";

const taskSchema = v.object({
  ...termsEntries,
  /** The target is left out, and kept in the GM's browser. */
  secret: v.boolean(),
  /** The uuids of the actors, tokens or users who alone are asked. */
  to: v.optional(listOf(uuidSchema)),
});

/** One check that a request asks for. */
export type Task = v.InferOutput<typeof taskSchema>;

/** A GM's request for rolls. It is its own first task. */
export const requestSchema = v.object({
  type: v.literal("request"),
  ...taskSchema.entries,
  /** Who may see the answers, unless that is up to each roller. */
  rollMode: v.optional(v.picklist(ROLL_MODES)),
  /** With more than one task: how they stand to each other, those after the first, and a title for them all. */
  kind: v.optional(v.picklist(REQUEST_KINDS)),
  later: v.optional(listOf(taskSchema)),
  title: v.optional(v.string()),
  /** The id of a roll that every answer opposes. */
  opposes: v.optional(idSchema),
});

export type RequestCard = v.InferOutput<typeof requestSchema>;

/** A request's tasks, in order. */
export const tasksOf = (card: RequestCard): Task[] => [card, ...(card.later ?? [])];
