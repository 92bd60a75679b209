// The one place that decides who may see a roll: from its roll mode, its token, and whatever it derives from.
import type { Posted, RollCard } from "../../cards/card";
import { isHidden } from "../../foundry/rollers";
import { currentRollMode, type RollMode } from "../../foundry/versions";

/** Who may see a roll, as plain data that can outlive its message. */
export interface Audience {
  /** User ids; empty for everyone. */
  readonly whisper: readonly string[];
  /** Hidden even from its author. */
  readonly blind: boolean;
  readonly author?: string | undefined;
}

export const audienceOf = ({ whisper, blind, author }: ChatMessage.Implementation): Audience => ({
  whisper: whisper.flatMap((id) => id ?? []),
  blind,
  author: author?.id ?? undefined,
});

/** Takes a message too. */
export const isPublic = ({ whisper, blind }: { whisper: readonly unknown[]; blind: boolean }): boolean =>
  !whisper.length && !blind;

/** Whether a user may see the dice of a roll with this audience. */
export const isSeenBy = (audience: Audience, { id }: User.Implementation): boolean =>
  isPublic(audience) || audience.whisper.includes(id!) || (audience.author === id && !audience.blind);

/** Of several roll modes, the one that shows least. Another package's mode gives way to any private one. */
export function narrowest(first: RollMode, ...others: (RollMode | undefined)[]): RollMode {
  const all = [first, ...others];
  return (["blind", "self", "gm"] as const).find((mode) => all.includes(mode)) ?? first;
}

/** The roll mode that a roll gets: the one wanted, or else the chat's, but never a public one for a hidden token. */
export const rollModeFor = (speaker: ChatMessage.SpeakerData, wanted: RollMode = currentRollMode()): RollMode =>
  narrowest(wanted, isHidden(speaker) ? "gm" : undefined);

/** Why a roll made from another one would give something away. */
export interface Derived {
  readonly rollMode: RollMode;
  readonly reason: "privateRoll" | "secretTarget";
}

/** The roll mode that a chained or opposed roll starts in; undefined if its source hides nothing. */
export function derivedMode({ message, card }: Posted<RollCard>): Derived | undefined {
  if (!isPublic(message)) {
    const gmsSeeIt = game.users.contents.every((user) => !user.isGM || isSeenBy(audienceOf(message), user));
    return { rollMode: gmsSeeIt ? "gm" : "self", reason: "privateRoll" };
  }
  return card.secret ? { rollMode: "gm", reason: "secretTarget" } : undefined;
}
