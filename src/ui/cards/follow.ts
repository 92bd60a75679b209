// Every client follows the world's changes, to keep what it shows current. Nothing here writes.
import { watchThrow } from "../../foundry/dice-so-nice";
import { refresh } from "../../foundry/live";
import { indexMessage, topicsOf } from "../../play/log/card-index";
import { peekFlags, rawFlags } from "../../state/flags";

export function onMessageCreated(message: ChatMessage.Stored): void {
  const topics = topicsOf(message);
  if (!topics.length) return;
  const roller = String(peekFlags(message).roller);
  indexMessage(message);
  // Dice that this user may not see are not shown to them, so there is nothing to wait for.
  if (message.isContentVisible) watchThrow(message.id, () => refresh("mutations", `roller:${roller}`, ...topics));
  refresh(`card:${message.id}`, ...topics);
}

export function onMessageUpdated(message: ChatMessage.Stored): void {
  if (rawFlags(message) !== undefined) refresh(`card:${message.id}`, "held", ...topicsOf(message));
}

export function onMessageDeleted(message: ChatMessage.Stored): void {
  onMessageUpdated(message);
  if (rawFlags(message) !== undefined) refresh("deletions");
}

export function onRollerChanged({ uuid }: { uuid: string }, changed: { flags?: unknown; name?: unknown }): void {
  if (changed.flags || changed.name) refresh(`roller:${uuid}`, "mutations");
}

export const onRollerGone = ({ uuid }: { uuid: string }): void => refresh(`roller:${uuid}`, "mutations");
