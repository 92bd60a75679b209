import type { RollCard } from "../../cards/card";
import { outcomeOf } from "../../cards/check-view";
import type { RecapCard } from "../../cards/recap-card";
import { retryable } from "../../foundry/retry";
import { assertGM } from "../../foundry/rollers";
import { checkMean, mutantorMean } from "../../odds/chance";
import { scoreMutantor } from "../../rules/mutantor";
import { ascending, nextSizes, samePool } from "../../rules/mutation";
import { queued } from "../../state/queue";
import { currentSession, isLive, sessions, startNextSession } from "../../state/session";
import { rollsUnder } from "../log/card-index";
import { postCard } from "../log/messages";

type Row = RecapCard["rows"][number];

const MAX_ROWS = 12;
const MAX_NAMES = 12;

function count(tally: Row["mutantor"], rolled: number, expected: number): void {
  tally.rolls++;
  tally.rolled += rolled;
  tally.expected += expected;
}

/** Dice alone are compared with their odds: DMs would add the same to both. */
function addRoll(row: Row, card: RollCard): void {
  if (card.type === "check") {
    return count(
      row.traveller,
      outcomeOf({ mode: card.mode, rolled: card.rolled, dms: [] }).total,
      checkMean(card.mode),
    );
  }
  if (card.unmutated) return;
  const { result, change } = scoreMutantor(card);
  count(row.mutantor, result, mutantorMean(card));
  if (card.undone || card.held) return;
  if (change?.gain && !row.faces.includes(change.gain)) row.faces = ascending([...row.faces, change.gain]);
  if (change?.grow || change?.drift) {
    const sizes = nextSizes(card.sizes, change);
    if (!samePool(sizes, card.sizes)) row.sizes = sizes;
  }
  if (card.name && row.names.length < MAX_NAMES) row.names.push(card.name);
}

/** The game session's public rolls, by roller, under the names that chat gave them. */
function recapOf(ids: readonly string[]): RecapCard {
  const rows = new Map<string, Row>();
  for (const { message, card } of ids.toReversed().flatMap((id) => rollsUnder(`session:${id}`))) {
    if (message.whisper.length || message.blind) continue;
    // Two names for one actor stay two rows, or the recap would give a disguise away.
    const key = `${card.roller} ${message.alias}`;
    if (!rows.has(key)) {
      const tally = () => ({ rolls: 0, rolled: 0, expected: 0 });
      rows.set(key, { name: message.alias, faces: [], sizes: [], names: [], mutantor: tally(), traveller: tally() });
    }
    addRoll(rows.get(key)!, card);
  }
  const rolls = (row: Row): number => row.mutantor.rolls + row.traveller.rolls;
  const news = (row: Row): number => row.faces.length + row.sizes.length;
  const sorted = [...rows.values()].filter(rolls).sort((a, b) => news(b) - news(a) || rolls(b) - rolls(a));
  return {
    type: "recap",
    session: ids[0]!,
    rows: sorted.slice(0, MAX_ROWS),
    more: Math.max(0, sorted.length - MAX_ROWS),
  };
}

/** Clears every mutant face and posts a recap. Does nothing if `session` has ended meanwhile, which would spoil the undo. */
export function endGameSession(session = currentSession()): Promise<void> {
  assertGM();
  return queued("session", async () => {
    if (!isLive(session)) return;
    const recap = recapOf(sessions().live);
    await startNextSession();
    const post = (): Promise<unknown> => retryable(() => postCard({ card: recap, rollMode: "public" }), post);
    await post();
  });
}
