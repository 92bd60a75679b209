// Players cannot write to the GM's card, so each answer to a request is a message of its own.
import { findCard, type RollCard } from "../../cards/card";
import { owns, type Speaking } from "../../foundry/rollers";
import { peekFlags } from "../../state/flags";
import { secretTarget } from "../../state/secrets";
import { messagesUnder } from "./card-index";

/** A card as this user may know it: with its request's secret target, if that is revealed or in this browser. */
export function withKnownTarget<C extends RollCard>(card: C): C {
  if (!card.secret || !card.request) return card;
  return { ...card, target: findCard(card.request, "request")?.card.target ?? secretTarget(card.request) };
}

/** Those of `candidates` who have yet to answer a request. Each token may answer once. */
export function unanswered<S extends Speaking>(id: string, candidates: readonly S[]): S[] {
  const answers = messagesUnder(`tied:${id}`);
  const isBy = (message: ChatMessage.Stored, { roller, speaker }: Speaking): boolean =>
    peekFlags(message).roller === roller.uuid &&
    owns(message.author, roller) &&
    (!speaker.token || !message.speaker.token || speaker.token === message.speaker.token);
  return candidates.filter((candidate) => !answers.some((answer) => isBy(answer, candidate)));
}
