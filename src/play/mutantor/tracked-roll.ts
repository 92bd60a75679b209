// A MUTANTOR roll as its ledger needs it, whether or not its message survives, and whose dice it may change.
import type { Posted } from "../../cards/card";
import type { MutantorCard } from "../../cards/mutantor-card";
import { owns, rollerOf, type Roller } from "../../foundry/rollers";
import { diceHolder, findLedger, loggedKeys } from "../../state/mutations";
import { audienceOf, type Audience } from "../log/audience";
import { ledgerStatus, type LedgerStatus } from "./ledger-status";

/** A roll on its card, or one that is kept since its card was deleted. */
export interface Tracked {
  /** The id of its message, and the key of its entry. */
  readonly id: string;
  readonly card: MutantorCard;
  readonly speaker: ChatMessage.SpeakerData;
  readonly audience: Audience;
  readonly message?: ChatMessage.Stored | undefined;
  readonly keeper?: User.Implementation | undefined;
}

export const tracked = ({ message, card }: Posted<MutantorCard>): Tracked => ({
  id: message.id,
  card,
  speaker: message.speaker,
  audience: audienceOf(message),
  message,
});

/** Whether everyone who could have written the roll owns its roller. Only such a roll is saved without being asked. */
export function isTrusted({ card, audience, keeper }: Tracked): boolean {
  const roller = diceHolder(card.roller);
  return !!roller && owns(game.users.get(audience.author ?? ""), roller) && (!keeper || owns(keeper, roller));
}

/**
 * Whose dice a decision about the roll changes. Its author may have lost the character since, so it is enough that the
 * roll openly speaks as them. Undefined if only its flags name the roller, or if the roller has been deleted.
 */
export function rollerFor(roll: Tracked): Roller | undefined {
  const roller = diceHolder(roll.card.roller);
  if (isTrusted(roll) || loggedKeys(roller).includes(roll.id)) return roller;
  const speaking = ChatMessage.getSpeakerActor(roll.speaker);
  return speaking && rollerOf(speaking) === roller ? roller : undefined;
}

/** How a roll stands with its roller's ledger now. */
export function statusOf(roll: Tracked): LedgerStatus {
  const ledger = findLedger(rollerFor(roll));
  return ledger ? ledgerStatus(roll.card, roll.id, ledger) : "none";
}

/** Whether this user may write to the roll's message. */
export const mayRevise = ({ message }: Pick<Tracked, "message">): boolean =>
  !!message && (message.isAuthor || game.user.isGM);
