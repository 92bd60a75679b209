// Who grew what, as a pure function of a ledger.
import type { RecapCard } from "../../cards/recap-card";
import { ascending } from "../../rules/mutation";
import { entriesOf, movesDice, stateOf, nameablesIn, type KeyedEntry, type Sessions } from "../../state/ledger";
import type { Ledger, Nameable } from "../../state/ledger-schema";

export type News = Pick<RecapCard["rows"][number], "faces" | "sizes" | "names" | "grown">;

export const NO_NEWS: News = { faces: [], sizes: [], names: [], grown: [] };

const namesOf = (named: readonly { name: string }[]): string[] => [...new Set(named.flatMap(({ name }) => name || []))];

/** What the rolls that `isTold` picks have done to a roller, less what was undone or reset. Undefined if nothing. */
export function newsOf(
  ledger: Ledger,
  sessions: Sessions,
  isTold: (source: KeyedEntry | Nameable) => boolean,
): News | undefined {
  const state = stateOf(ledger, sessions);
  const all = entriesOf(ledger).filter(({ undone }) => !undone);
  const standing = all.slice(all.findLastIndex(({ event }) => event === "reset") + 1);
  // A face that has been spent is in the log alone, and an old one in the state alone.
  const gains = standing.filter((entry) => ["gain", "deal"].includes(entry.event) && isTold(entry));
  const isByHand = ({ key }: Nameable): boolean =>
    all.some((entry) => entry.event === "edit" && key.startsWith(entry.key));
  const nameables = nameablesIn(state).filter((nameable) => isTold(nameable) && !isByHand(nameable));
  const isMega = (nameable: Nameable): boolean => "kind" in nameable && nameable.kind === "mega";
  // The pool is told only if it is the one that a told roll left.
  const lastMove = all.findLast((entry) => movesDice(entry) || entry.sizes.length);
  const cause = lastMove ? movesDice(lastMove) && lastMove : state.marks.findLast(isMega);
  const faces = [
    ...gains.flatMap(({ gain }) => gain),
    ...nameables.flatMap((each) => ("face" in each ? each.face : [])),
  ];
  const news = {
    faces: [...new Set(faces)],
    sizes: cause && isTold(cause) ? ascending(state.sizes) : [],
    names: namesOf([...gains, ...nameables.filter((nameable) => !isMega(nameable))]),
    grown: namesOf(nameables.filter(isMega)),
  };
  return Object.values(news).flat().length ? news : undefined;
}
