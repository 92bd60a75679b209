// Shows the players what a request has kept from them.
import { findCard, type Posted, type RollCard } from "../../cards/card";
import { tasksOf, type Task } from "../../cards/request-card";
import { secretTarget } from "../../state/secrets";
import { taskAt } from "../log/answers";
import { rollsUnder } from "../log/card-index";
import { reviseCard } from "../log/messages";

/** The target that an answer has yet to be given, though its request shows it. */
function owedTarget({ request, task, secret }: RollCard): number | undefined {
  return secret && request ? taskAt({ request, task })?.target : undefined;
}

/** Writes a revealed target to an answer, so that it outlasts the request. */
export async function giveTarget(answer: Posted<RollCard>): Promise<void> {
  const target = owedTarget(answer.card);
  if (target === undefined) return;
  await reviseCard(answer, { target, secret: false }).catch((error: unknown) => {
    // An answer that was deleted meanwhile has nothing left to show.
    if (game.messages.has(answer.message.id)) throw error;
  });
}

/** Writes the secret targets that this browser has to a request and its answers. Running it again completes it. */
export async function revealTargets(id: string): Promise<void> {
  const request = findCard(id, "request");
  if (!request) return;
  const tasks = tasksOf(request.card);
  const revealed = tasks.map((task, i): Task => {
    const target = task.secret ? secretTarget(id, i) : undefined;
    return target === undefined ? task : { ...task, target, secret: false };
  });
  const [{ target, secret }, later] = [revealed[0]!, revealed.slice(1)];
  if (revealed.some((task, i) => task !== tasks[i])) {
    await reviseCard(request, { target, secret, ...(later.length > 0 && { later }) });
  }
  await Promise.all(rollsUnder(`tied:${id}`).map(giveTarget));
}

/** Makes a private or blind answer public, as Foundry's own menu does for a message. */
export const revealAnswer = async (id: string): Promise<unknown> =>
  game.messages.get(id)?.update({ whisper: [], blind: false });
