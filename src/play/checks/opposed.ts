// Opposed rolls, in either game: who stands against a roll, and who won.
import { findCard, type Posted, type RollCard } from "../../cards/card";
import { outcomeOf } from "../../cards/check-view";
import { isInTheAir } from "../../foundry/dice-so-nice";
import type { Topic } from "../../foundry/live";
import { DEFAULT_RULES, resolveOpposed, type Opponent, type Opposition } from "../../rules/rulesets";
import { peekFlags } from "../../state/flags";
import { answersTo, withKnownTarget } from "../log/answers";
import { messagesUnder } from "../log/card-index";
import { rollOf } from "../log/messages";

/** How a roll fared against one opponent. */
export interface Bout extends Opposition {
  readonly name: string;
}

const sidesOf = ({ request }: RollCard): string | undefined =>
  request && peekFlags(game.messages.get(request)).kind === "opposed" ? request : undefined;

/** The roll that this one opposes, those that oppose it, and the other side of its request. */
function opponentIds({ message, card }: Posted<RollCard>): string[] {
  const request = sidesOf(card);
  const others = request ? answersTo(request).counted.filter(({ task }) => task !== (card.task ?? 0)) : [];
  const opposers = messagesUnder(`tied:${message.id}`);
  return [card.opposes ?? [], opposers.map(({ id }) => id), others.map((other) => other.message.id)].flat();
}

/** Undefined if its target is secret from this user: totals alone may name another winner than the GM sees. */
function sideOf({ message, card: stored }: Posted<RollCard>): Opponent | undefined {
  const card = withKnownTarget(stored);
  if (card.secret && card.target === undefined) return undefined;
  if (card.type === "check") return { outcome: outcomeOf(card), score: card.score };
  const total = rollOf(message)?.total ?? 0;
  const effect = card.target === undefined ? undefined : total - card.target;
  return { outcome: { total, effect, kept: [], success: undefined, band: undefined } };
}

/** How a roll fared against each opponent that this user may see. */
export function boutsOf(posted: Posted<RollCard>): Bout[] {
  const rules = (posted.card.type === "check" && posted.card.rules) || DEFAULT_RULES;
  return [...new Set(opponentIds(posted))].flatMap((id) => {
    const other = findCard(id, "check", "mutantor");
    if (!other?.message.isContentVisible || isInTheAir(id)) return [];
    const [ours, theirs] = [sideOf(posted), sideOf(other)];
    return ours && theirs ? { ...resolveOpposed(ours, theirs, rules), name: other.message.alias } : [];
  });
}

/** What would change a roll's bouts. */
export function boutTopics({ message, card }: Posted<RollCard>): Topic[] {
  const request = sidesOf(card);
  const topics: Topic[] = [`tied:${message.id}`];
  if (card.opposes) topics.push(`card:${card.opposes}`);
  return request ? [...topics, `tied:${request}`] : topics;
}
