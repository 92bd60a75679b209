// Reads and writes our flags on any document. Every read is migrated and checked, and every write names its format.
import * as v from "valibot";
import { ID } from "../foundry/id";
import { deletion } from "../foundry/versions";
import { Refusal } from "../rules/refusal";
import { changesBetween, FORMAT, migrate, type Flags } from "./migrations";

/** A document, as far as reading its flags goes. */
export interface Flagged {
  readonly flags: object;
  readonly name?: string | null | undefined;
}

/** Our flags as stored. Foundry's `getFlag` cannot read the whole scope. */
export const rawFlags = ({ flags }: Flagged): Flags | undefined => (flags as Record<string, Flags>)[ID] ?? undefined;

/** Our flags in the latest format but unchecked, for a quick look; empty if they cannot be converted. */
export function peekFlags(document: Flagged | undefined): Flags {
  const stored = document && rawFlags(document);
  return (stored && migrate(stored)) || {};
}

const refusalOf = (document: Flagged): Refusal =>
  new Refusal(Number(rawFlags(document)?.format) > FORMAT ? "newerFlags" : "damagedFlags", {
    name: document.name ?? "",
  });

/** Our flags in the latest format; undefined if there are none. Refuses those that cannot be converted. */
function migratedFlags(document: Flagged): Flags | undefined {
  const stored = rawFlags(document);
  if (stored === undefined || (typeof stored === "object" && !Object.keys(stored).length)) return undefined;
  const flags = migrate(stored);
  if (!flags) throw refusalOf(document);
  return flags;
}

/** Our flags on a document, checked; undefined if it has none. Damaged or newer ones are refused, never repaired. */
export function readFlags<S extends v.GenericSchema>(document: Flagged, schema: S): v.InferOutput<S> | undefined {
  const flags = migratedFlags(document);
  if (!flags) return undefined;
  const parsed = v.safeParse(schema, flags, { abortEarly: true });
  if (!parsed.success) throw refusalOf(document);
  return parsed.output;
}

/** The `flags` of a new document that holds these values, as plain JSON. */
export const flagsOf = (values: object): object => ({
  [ID]: { format: FORMAT, ...(JSON.parse(JSON.stringify(values)) as object) },
});

const inFlags = (path: string): string => `flags.${ID}.${path}`;

/**
 * The update that sets `values` and removes `removals`, each by its dotted path within our flags.
 * Flags of an earlier format are converted in the same update, since it stamps them with the latest.
 */
export function flagsUpdate(document: Flagged, values: object, removals: readonly string[] = []): object {
  const [stored = {}, latest = {}] = [rawFlags(document), migratedFlags(document)];
  const conversion = changesBetween(stored === latest ? {} : stored, stored === latest ? {} : latest);
  const replaced = [...Object.keys(values), ...removals];
  const stands = (path: string): boolean => !replaced.some((each) => `${path}.`.startsWith(`${each}.`));
  const set = [
    ...Object.entries(conversion.set).filter(([path]) => stands(path)),
    ...Object.entries({ ...values, format: FORMAT }),
  ];
  const removed = [...conversion.remove.filter(stands), ...removals];
  return Object.fromEntries([
    ...set.map(([path, value]) => [inFlags(path), value] as const),
    ...removed.flatMap((path) => Object.entries(deletion(inFlags(path)))),
  ]);
}

/** Any of Foundry's documents. Their own types each take only their own data. */
type Updatable = { update(data: object, options?: object): Promise<unknown> };

/** Merges `values` into our flags on a document, and removes `removals`, in one write. */
export async function writeFlags(document: Flagged, values: object, removals?: readonly string[]): Promise<void> {
  // Sent whole: a mere difference could arrive after its object has been deleted, and leave half of one.
  await (document as Flagged & Updatable).update(flagsUpdate(document, values, removals), { diff: false });
}

/** Discards all our flags on a document. This is the GM's way out when they cannot be read. */
export async function discardFlags(document: Flagged): Promise<void> {
  await (document as Flagged & Updatable).update(deletion(`flags.${ID}`));
}
