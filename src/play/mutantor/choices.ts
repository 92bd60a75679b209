// When a roll's wild dice can still be set, and by whom.
import type { MutantorCard } from "../../cards/mutantor-card";
import { owns, type Roller } from "../../foundry/rollers";
import { peekFlags } from "../../state/flags";
import { stateOf } from "../../state/ledger";
import { diceHolder, findLedger } from "../../state/mutations";
import { isLive, sessions } from "../../state/session";
import { isSurplus } from "../log/answers";
import { audienceOf, isSeenBy } from "../log/audience";
import { latestTurn, messagesUnder } from "../log/card-index";
import { rollerFor, type Tracked } from "./tracked-roll";
import { ledgerToBe } from "./unsettled";

/** The players who own a roller. */
export const playersOf = (roller: Roller | undefined): User.Implementation[] =>
  game.users.contents.filter((user) => roller && !user.isGM && owns(user, roller));

/** Whether the roller has rolled again. A roll hidden from a player who could choose does not count, or she would learn of it. */
export function isOvertaken({ card, audience }: Tracked): boolean {
  const latest = latestTurn(card.roller);
  if (!latest || latest.turn <= card.turn) return false;
  const choosers = card.held ? [] : playersOf(diceHolder(card.roller)).filter((user) => isSeenBy(audience, user));
  const closes = (later: ChatMessage.Stored): boolean =>
    Number(peekFlags(later).turn) > card.turn &&
    choosers.every((user) => later.author === user || isSeenBy(audienceOf(later), user)) &&
    !isSurplus(later);
  return closes(game.messages.get(latest.id)!) || messagesUnder(`turns:${card.roller}`).some(closes);
}

/** Whether a face that the dice landed on is no longer mutant, and so cannot be spent. */
function hasLostFace(card: MutantorCard): boolean {
  const roller = diceHolder(card.roller);
  if (!roller || !findLedger(roller)) return false;
  const live = stateOf(ledgerToBe(roller), sessions()).faces.map(({ face }) => face);
  return card.rolled.some((face) => card.faces.includes(face) && !live.includes(face));
}

/** A choice closes as `keep` at the roller's next MUTANTOR roll, with the game session, and with its mutant face. */
export const isOpen = (roll: Tracked): boolean =>
  roll.card.open && isLive(roll.card.session) && !isOvertaken(roll) && !hasLostFace(roll.card);

/** A GM, or any owner of the roller once the roll is not held; never someone who cannot see the dice. */
export function mayDecide(roll: Tracked): boolean {
  if (!isSeenBy(roll.audience, game.user)) return false;
  const roller = rollerFor(roll);
  return game.user.isGM || (!roll.card.held && (roller ? owns(game.user, roller) : !!roll.message?.isAuthor));
}
