// A roller's mutation is a base and a log of changes, keyed by message id. Foundry merges flags by key and has no
// locks, so this is what lets two clients write at once, makes a repeated write harmless, and allows undo.
import * as v from "valibot";
import { EXTREMES } from "../rules/mutantor";
import { nextSizes, STARTING_POOL } from "../rules/mutation";
import { faceSchema, sizeSchema, wholeSchema } from "./schemas";

/** The longest name of a mutation. It keeps an actor's flags small, however many are named. */
export const MAX_NAME = 40;
/** Once the log is this long, its oldest entries are folded into the base. */
const MAX_ENTRIES = 16;
const FOLDED_AT_ONCE = 4;
/** How many of the latest entries can be undone or named. These are never the ones that another client is folding. */
const REVISABLE = 8;
/** The latest names kept, of mega mutations and of story events each. Twelve take three d6s to three d20s. */
const MAX_MARKS = 12;

const named = { session: v.string(), name: v.string() };

const poolSchema = (...lengths: number[]) =>
  v.pipe(
    v.array(sizeSchema),
    v.check(({ length }) => lengths.includes(length)),
  );

const baseSchema = v.object({
  /** Counts the folds. A base is keyed by it, so a slow client's older fold cannot replace a newer one. */
  generation: v.number(),
  /** The `seq` of the last entry folded in. */
  seq: v.number(),
  sizes: poolSchema(3),
  faces: v.array(v.object({ face: faceSchema, ...named })),
  marks: v.array(v.object({ kind: v.picklist(["mega", ...EXTREMES]), ...named })),
});

/** Every key is always present, since rewriting an entry would keep any that was left out. */
const entrySchema = v.object({
  /** One more than the highest that the writer had seen, so order does not rest on anyone's clock. */
  seq: v.number(),
  at: v.number(),
  event: v.picklist(["gain", "end", "mega", "drift", "edit", "reset", "none"]),
  extreme: v.picklist(["", ...EXTREMES]),
  gain: v.array(faceSchema),
  lose: v.array(faceSchema),
  drift: v.array(v.pipe(v.tuple([sizeSchema, wholeSchema(-1, 1)]), v.readonly())),
  /** A pool set by hand, or empty. */
  sizes: poolSchema(0, 3),
  undone: v.boolean(),
  ...named,
});

export const ledgerSchema = v.object({
  bases: v.optional(v.record(v.string(), baseSchema), {}),
  log: v.optional(v.record(v.string(), entrySchema), {}),
});

export type Base = v.InferOutput<typeof baseSchema>;
export type Entry = v.InferOutput<typeof entrySchema>;
export type Ledger = v.InferOutput<typeof ledgerSchema>;

/** The ids of the game session under way and of the one last ended. Undoing an end joins the two, hence lists. */
export interface Sessions {
  readonly live: readonly string[];
  readonly ended: readonly string[];
}

export const NO_CHANGE = {
  event: "none",
  extreme: "",
  gain: [],
  lose: [],
  drift: [],
  sizes: [],
  name: "",
  undone: false,
} satisfies Partial<Entry>;

export const freshBase = (sizes = STARTING_POOL): Base => ({
  generation: 0,
  seq: 0,
  sizes: [...sizes],
  faces: [],
  marks: [],
});

export const baseOf = ({ bases }: Ledger): Base =>
  Object.values(bases).sort((a, b) => b.generation - a.generation)[0] ?? freshBase();

/** Oldest first, in the same order on every client. A pool set by hand goes before a simultaneous roll, to lose no growth. */
export const entriesOf = ({ log }: Ledger): [string, Entry][] =>
  Object.entries(log).sort(
    ([keyA, a], [keyB, b]) => a.seq - b.seq || b.sizes.length - a.sizes.length || (keyA < keyB ? -1 : 1),
  );

/** Whether undoing an entry would still do anything: a pool set by hand since then overrides the dice before it. */
export function isRevisable(ledger: Ledger, key: string): boolean {
  const recent = entriesOf(ledger).slice(-REVISABLE);
  const at = recent.findIndex(([each]) => each === key);
  const movesDice = at >= 0 && (recent[at]![1].event === "mega" || recent[at]![1].drift.length > 0);
  return at >= 0 && !(movesDice && recent.slice(at).some(([, { sizes }]) => sizes.length));
}

export const nextSeq = (ledger: Ledger): number =>
  Math.max(baseOf(ledger).seq, ...Object.values(ledger.log).map(({ seq }) => seq)) + 1;

function applyEntry(base: Base, entry: Entry, sessions: Sessions): Base {
  if (entry.undone) return base;
  const { session, name, event } = entry;
  // A change that is applied late belongs to its own game session, and leaves today's faces alone.
  const own = [sessions.live, sessions.ended].find((ids) => ids.includes(session)) ?? [session];
  const replaced = [...entry.lose, ...entry.gain];
  const faces = base.faces.filter((each) => !(own.includes(each.session) && replaced.includes(each.face)));
  const kind = event === "mega" ? event : entry.extreme;
  const marks = event === "reset" ? [] : base.marks;
  return {
    ...base,
    sizes: nextSizes(entry.sizes.length ? entry.sizes : base.sizes, { grow: event === "mega", drift: entry.drift }),
    faces: [...faces, ...entry.gain.map((face) => ({ face, session, name }))],
    marks: kind && name ? [...marks, { kind, session, name }] : marks,
  };
}

/** Applies entries to a base, keeping the faces and names of the game sessions in `keep`. */
function fold(base: Base, entries: readonly [string, Entry][], sessions: Sessions, keep: readonly string[]): Base {
  const after = entries.reduce((state, [, entry]) => applyEntry(state, entry, sessions), base);
  const permanent = after.marks.filter(({ kind }) => kind === "mega");
  const passing = after.marks.filter(({ kind, session }) => kind !== "mega" && keep.includes(session));
  return {
    ...after,
    faces: after.faces.filter(({ session }) => keep.includes(session)),
    marks: [...permanent.slice(-MAX_MARKS), ...passing.slice(-MAX_MARKS)],
  };
}

/** How the roller stands now, leaving out the entries that `skip` picks. */
export function stateOf(ledger: Ledger, sessions: Sessions, skip: (key: string) => boolean = () => false): Base {
  const entries = entriesOf(ledger).filter(([key]) => !skip(key));
  return fold(baseOf(ledger), entries, sessions, sessions.live);
}

/** The new base and the keys that it replaces, if the log has no room for another entry. */
export function compaction(ledger: Ledger, sessions: Sessions): { base: Base; folded: string[] } | undefined {
  const entries = entriesOf(ledger);
  if (entries.length < MAX_ENTRIES) return undefined;
  const oldest = entries.slice(0, FOLDED_AT_ONCE);
  const base = fold(baseOf(ledger), oldest, sessions, [...sessions.live, ...sessions.ended]);
  const seq = Math.max(base.seq, oldest.at(-1)![1].seq);
  return { base: { ...base, generation: base.generation + 1, seq }, folded: oldest.map(([key]) => key) };
}
