import { findCard, type Posted, type RollCard } from "../../cards/card";
import type { RequestCard } from "../../cards/request-card";
import { report } from "../../foundry/notify";
import type { Speaking } from "../../foundry/rollers";
import { currentRollMode } from "../../foundry/versions";
import { Refusal } from "../../rules/refusal";
import { withAdded, type Terms } from "../../rules/terms";
import { queued } from "../../state/queue";
import { termsOf } from "../../state/schemas";
import { secretTarget } from "../../state/secrets";
import { unanswered } from "../log/answers";
import { rollsUnder } from "../log/card-index";
import { reviseCard } from "../log/messages";
import { performRoll } from "../rolls/perform";

/** What a roller adds to a request. */
type Own = Partial<Pick<Terms, "mode" | "dms">>;

/** A request's terms, plus the roller's own DMs, boon or bane. */
export const answerTerms = (request: RequestCard, { mode = "normal", dms = [] }: Own): Terms =>
  withAdded(termsOf(request), dms, [mode]);

/** Rolls one answer. It is never more public than the GM asked for. */
export function answerRequest(
  id: string,
  speaking: Speaking,
  own: Own = {},
  rollMode = currentRollMode(),
): Promise<void> {
  return queued(id, async () => {
    const card = findCard(id, "request")?.card;
    if (!card) throw new Refusal("requestGone");
    if (!unanswered(id, [speaking]).length) return;
    await performRoll({
      ...speaking,
      terms: answerTerms(card, own),
      rollMode: rollMode === "blind" ? rollMode : (card.rollMode ?? rollMode),
      ties: { request: id, secret: card.secret },
    });
  });
}

/** Answers for several rollers. One's trouble, such as a missing `@path`, does not stop the others. */
export async function answerForAll(id: string, speakers: readonly Speaking[]): Promise<void> {
  for (const speaking of speakers) await answerRequest(id, speaking).catch(report);
}

/** Writes a secret target to the request and its answers, for all to see. */
export async function revealTarget(id: string): Promise<void> {
  const request = findCard(id, "request");
  const target = secretTarget(id);
  if (!request || target === undefined) return;
  await reviseCard(request, { target, secret: false });
  const reveal = (answer: Posted<RollCard>): Promise<void> =>
    reviseCard(answer, { target, secret: false }).catch((error: unknown) => {
      // An answer that was deleted meanwhile has nothing left to show.
      if (game.messages.has(answer.message.id)) throw error;
    });
  const answers = rollsUnder(`tied:${id}`).filter(({ card }) => card.secret);
  await Promise.all(answers.map(reveal));
}
