// Who grew what, as a pure function of a ledger.
import type { RecapCard } from "../../cards/recap-card";
import { ascending } from "../../rules/mutation";
import { entriesOf, movesDice, stateOf, traitsIn, type KeyedEntry, type Sessions } from "../../state/ledger";
import type { Ledger, Trait } from "../../state/ledger-schema";

export type News = Pick<RecapCard["rows"][number], "faces" | "sizes" | "names" | "grown">;

export const NO_NEWS: News = { faces: [], sizes: [], names: [], grown: [] };

const namesOf = (named: readonly { name: string }[]): string[] => [...new Set(named.flatMap(({ name }) => name || []))];

/** What the rolls that `isTold` picks have done to a roller, less what was undone or reset. Undefined if nothing. */
export function newsOf(
  ledger: Ledger,
  sessions: Sessions,
  isTold: (source: KeyedEntry | Trait) => boolean,
): News | undefined {
  const state = stateOf(ledger, sessions);
  const all = entriesOf(ledger).filter(({ undone }) => !undone);
  const standing = all.slice(all.findLastIndex(({ event }) => event === "reset") + 1);
  // A face that has been spent is in the log alone, and an old one in the state alone.
  const gains = standing.filter((entry) => ["gain", "deal"].includes(entry.event) && isTold(entry));
  const isByHand = ({ key }: Trait): boolean =>
    all.some((entry) => entry.event === "edit" && key.startsWith(entry.key));
  const traits = traitsIn(state).filter((trait) => isTold(trait) && !isByHand(trait));
  const isMega = (trait: Trait): boolean => "kind" in trait && trait.kind === "mega";
  // The pool is told only if it is the one that a told roll left.
  const lastMove = all.findLast((entry) => movesDice(entry) || entry.sizes.length);
  const cause = lastMove ? movesDice(lastMove) && lastMove : state.marks.findLast(isMega);
  const faces = [...gains.flatMap(({ gain }) => gain), ...traits.flatMap((each) => ("face" in each ? each.face : []))];
  const news = {
    faces: [...new Set(faces)],
    sizes: cause && isTold(cause) ? ascending(state.sizes) : [],
    names: namesOf([...gains, ...traits.filter((trait) => !isMega(trait))]),
    grown: namesOf(traits.filter(isMega)),
  };
  return Object.values(news).flat().length ? news : undefined;
}
