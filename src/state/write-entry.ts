import { actorOf, type Roller } from "../foundry/rollers";
import { writeFlags } from "./flags";
import { baseOf, compaction, type Entry } from "./ledger";
import { mutationOf, readLedger, storedLedger, type NamedMutation } from "./mutations";
import { sessions } from "./session";

/** What the `third-die.mutation` hook is told. */
export interface MutationEvent {
  /** The actor, unlinked token or user whose dice these are. */
  readonly roller: Roller;
  readonly actor: Actor.Implementation | null;
  readonly event: Entry["event"];
  readonly extreme: Exclude<Entry["extreme"], ""> | undefined;
  readonly undone: boolean;
  readonly before: NamedMutation;
  readonly after: NamedMutation;
  /** Undefined for an edit or a reset. */
  readonly message?: ChatMessage.Implementation;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "third-die.mutation": (event: MutationEvent) => void;
    }
  }
}

/** Puts one entry in the log, making room in the same write, and describes the event for the hook. */
export async function writeEntry(roller: Roller, key: string, entry: Entry): Promise<MutationEvent> {
  const before = mutationOf(roller);
  const ledger = readLedger(roller);
  const stored = Object.keys(storedLedger(roller).bases);
  const room = key in ledger.log ? undefined : compaction(ledger, sessions());
  const base = room?.base ?? (stored.length ? undefined : baseOf(ledger));
  const removals = room && [...room.folded.map((each) => `log.${each}`), ...stored.map((each) => `bases.${each}`)];
  const values = { [`log.${key}`]: entry, ...(base && { [`bases.g${base.generation}`]: base }) };
  await writeFlags(roller, values, removals);
  const { event, extreme, undone } = entry;
  return {
    roller,
    actor: actorOf(roller),
    event,
    extreme: extreme || undefined,
    undone,
    before,
    after: mutationOf(roller),
  };
}
