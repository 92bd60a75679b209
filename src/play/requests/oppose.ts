import { termsOf } from "../../state/schemas";
import { performRolls, type RollOrder } from "../rolls/perform";
import { assignmentAt, sendAnswers } from "./answer";
import { postRequest } from "./post";

/** Rolls against the roll with this id. A GM's group gets one card, as a request that is answered at once. */
export async function opposeRoll(id: string, orders: readonly RollOrder[]): Promise<unknown> {
  const opposes = game.messages.has(id) ? id : undefined;
  const [first, second] = orders;
  if (!first || !second || !game.user.isGM)
    return performRolls(orders.map((order) => ({ ...order, ties: { opposes } })));
  const to = orders.map(({ roller }) => roller.uuid);
  const request = await postRequest({ ...termsOf(first.terms), secret: false, to, opposes }, first.rollMode);
  return request && sendAnswers(assignmentAt({ request: request.id }), orders);
}
