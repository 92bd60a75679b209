// What a user is shown of a mutation. Each face, name and line of history is as hidden as the roll that it came from.
import { isInTheAir } from "../../foundry/dice-so-nice";
import { owns, type Roller } from "../../foundry/rollers";
import { peekFlags } from "../../state/flags";
import { entriesOf, poolAfter, stateOf, type KeyedEntry } from "../../state/ledger";
import type { Base, Nameable } from "../../state/ledger-schema";
import { described, readLedger, type NamedMutation } from "../../state/mutations";
import { isLive, sessions } from "../../state/session";
import { audienceOf, isSeenBy, type Audience } from "../log/audience";
import { latestTurn } from "../log/card-index";

/** An entry, or a face or mark that one left. */
export type Sourced = Pick<Nameable, "key" | "audience" | "applied">;

/** Who may see the roll behind something. Undefined if its card is gone and an early ledger did not note it. */
export function audienceBehind({ key, audience }: Sourced): Audience | undefined {
  const message = game.messages.get(key);
  return message ? audienceOf(message) : audience;
}

function seesRoll(sourced: Sourced, roller: Roller): boolean {
  const audience = audienceBehind(sourced);
  return audience ? isSeenBy(audience, game.user) : owns(game.user, roller);
}

/** Whether this user may know what a roll did. A GM knows everyone's dice, and an owner whatever the GM has applied. */
export const knowsOf = (sourced: Sourced, roller: Roller): boolean =>
  game.user.isGM || seesRoll(sourced, roller) || (!!sourced.applied && owns(game.user, roller));

/** Whether this user saw the roller's latest roll, and it was made with this pool. */
function wasSeenRolling(roller: Roller, pool: readonly number[]): boolean {
  const message = game.messages.get(latestTurn(roller.uuid)?.id ?? "");
  return !!message && String(peekFlags(message).sizes) === String(pool) && isSeenBy(audienceOf(message), game.user);
}

/** How a roller stands, as far as this user may know, and without the rolls whose 3D dice have yet to land. */
export function shownStateOf(roller: Roller): Base {
  const ledger = readLedger(roller);
  const entries = entriesOf(ledger);
  const isShown = (sourced: Sourced): boolean => !isInTheAir(sourced.key) && knowsOf(sourced, roller);
  const { faces, marks, ...state } = stateOf(ledger, sessions(), entries.filter(isShown));
  // A roll shows the pool that it was made with, so only growth since the last one seen can be hidden.
  const showsPool = ({ event, sizes }: KeyedEntry): boolean => sizes.length > 0 || !["edit", "deal"].includes(event);
  const seen = entries.findLastIndex((entry) => isShown(entry) && showsPool(entry));
  const whole = poolAfter(ledger, entries);
  const sizes = wasSeenRolling(roller, whole) ? whole : poolAfter(ledger, entries.slice(0, seen + 1));
  return { ...state, sizes, faces: faces.filter(isShown), marks: marks.filter(isShown) };
}

/** The mutation as a badge or a window may show it. Throws a refusal if the flags are damaged. */
export const shownMutationOf = (roller: Roller): NamedMutation => described(shownStateOf(roller));

/** This game session's entries whose rolls this user may see. */
export const shownHistoryOf = (roller: Roller): KeyedEntry[] =>
  entriesOf(readLedger(roller)).filter(
    (entry) => isLive(entry.session) && !isInTheAir(entry.key) && seesRoll(entry, roller),
  );
