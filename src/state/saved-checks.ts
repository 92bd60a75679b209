import * as v from "valibot";
import { actorOf, type Roller } from "../foundry/rollers";
import { readFlags, writeFlags } from "./flags";
import { queued } from "./queue";
import { termsEntries } from "./schemas";

/** A characteristic and a skill are kept by id, so that a saved check follows the character's wounds and training. */
const savedSchema = v.object({ id: v.string(), ...termsEntries, characteristic: v.string(), skill: v.string() });
const flagsSchema = v.object({ checks: v.optional(v.array(savedSchema), []) });

export type SavedCheck = v.InferOutput<typeof savedSchema>;

/** On the actor even for an unlinked token, which thereby starts with its base actor's checks. */
const holderOf = (roller: Roller): Roller => actorOf(roller) ?? roller;

export const savedChecks = (roller: Roller): SavedCheck[] => readFlags(holderOf(roller), flagsSchema)?.checks ?? [];

const rewrite = (roller: Roller, change: (checks: SavedCheck[]) => SavedCheck[]): Promise<void> =>
  queued(`checks:${roller.uuid}`, () => writeFlags(holderOf(roller), { checks: change(savedChecks(roller)) }));

/** Saving under a name in use replaces that check and keeps its id, so its macros follow. */
export const saveCheck = (roller: Roller, check: Omit<SavedCheck, "id">): Promise<void> =>
  rewrite(roller, (checks) => {
    const old = checks.find(({ label, game }) => label === check.label && game === check.game);
    const saved = { ...check, id: old?.id ?? foundry.utils.randomID() };
    return old ? checks.map((each) => (each === old ? saved : each)) : [...checks, saved];
  });

export const deleteCheck = (roller: Roller, id: string): Promise<void> =>
  rewrite(roller, (checks) => checks.filter((each) => each.id !== id));

/** The GM's way out when they cannot be read. */
export const discardChecks = (roller: Roller): Promise<void> => writeFlags(holderOf(roller), { checks: [] });
