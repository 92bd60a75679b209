// A roller's MUTANTOR rolls follow one another, and only the latest can have an open choice.
import type { Posted } from "../../cards/card";
import type { MutantorCard } from "../../cards/mutantor-card";
import { isLive } from "../../state/session";
import { latestTurn } from "../log/card-index";

/** A choice closes as `keep` at the roller's next MUTANTOR roll, and with the game session. */
export const isOpen = (card: MutantorCard): boolean =>
  card.open && isLive(card.session) && card.turn >= (latestTurn(card.roller)?.turn ?? 0);

/** The author or a GM, and never someone who cannot see the dice. */
export const mayDecide = ({ message, card }: Posted<MutantorCard>): boolean =>
  message.isContentVisible && (game.user.isGM || (message.isAuthor && !card.held));
