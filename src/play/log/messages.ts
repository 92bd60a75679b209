// Writes cards to the chat log.
import type { Posted } from "../../cards/card";
import { storedContent, type OwnCard } from "../../cards/stored";
import { templatesLoaded } from "../../foundry/templates";
import { applyRollMode, type RollMode } from "../../foundry/versions";
import { flagsOf, flagsUpdate } from "../../state/flags";

/** A card on its way to the chat log. */
export interface Draft {
  readonly card: OwnCard;
  readonly rollMode: RollMode;
  readonly roll?: Roll;
  /** The user, unless given. */
  readonly speaker?: ChatMessage.SpeakerData;
}

/** A message's first roll. Foundry's types allow for rolls that are not yet revived. */
export const rollOf = (message: ChatMessage.Implementation): Roll | undefined => message.rolls[0] as Roll | undefined;

/** Posts a card. Undefined if another package stopped the message. */
export async function postCard({ card, roll, speaker, rollMode }: Draft): Promise<ChatMessage.Stored | undefined> {
  await templatesLoaded();
  const data = {
    speaker: speaker ?? { alias: game.user.name },
    content: storedContent(card, roll),
    flags: flagsOf(card),
    ...(roll && { rolls: [JSON.stringify(roll)], sound: CONFIG.sounds.dice }),
  };
  applyRollMode(data, rollMode);
  return ChatMessage.implementation.create(data);
}

/** Changes a card, its stored text and, if given, its roll, in one write. A field set to undefined is taken away. */
export async function reviseCard<C extends OwnCard>(
  { message, card }: Posted<C>,
  changes: Partial<C>,
  roll?: Roll,
): Promise<void> {
  const values = Object.entries(changes).map(([key, value]: [string, unknown]) => [key, value ?? null] as const);
  const data = {
    content: storedContent({ ...card, ...changes }, roll ?? rollOf(message)),
    ...flagsUpdate(message, Object.fromEntries(values)),
    ...(roll && { rolls: [JSON.stringify(roll)] }),
  };
  // Sent whole, or two simultaneous revisions could leave one's roll under the other's card.
  await message.update(data, { diff: false });
}
