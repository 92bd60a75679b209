// The one path from any command, button, link, request or macro to a message: configure, resolve, evaluate, post.
import type { Ties } from "../../cards/ties";
import type { CheckRoll } from "../../dice/check-roll";
import type { MutantorRoll } from "../../dice/mutantor-roll";
import { retryable } from "../../foundry/retry";
import { owns, type Speaking } from "../../foundry/rollers";
import { currentRollMode, type RollMode } from "../../foundry/versions";
import type { Policy } from "../../rules/middle-die";
import { Refusal } from "../../rules/refusal";
import type { Game, Terms } from "../../rules/terms";
import { queued } from "../../state/queue";
import { CHECK_STAGES } from "../checks/new-roll";
import { unanswered } from "../log/answers";
import { postCard } from "../log/messages";
import type { GameStages, Thrown } from "../log/stages";
import { MUTANTOR_STAGES } from "../mutantor/new-roll";
import { resolveTerms } from "./resolve";

/** What to roll, for whom, and how to post it. */
export interface RollOrder extends Speaking {
  readonly terms: Terms;
  /** Defaults to the mode picked in chat. */
  readonly rollMode?: RollMode | undefined;
  readonly choose?: Policy | undefined;
  /** False to roll without a message, and so without changing anyone. */
  readonly post?: boolean | undefined;
  readonly ties?: Ties | undefined;
}

type OwnRoll = CheckRoll | MutantorRoll;

export interface Rolled<R = OwnRoll> {
  readonly roll: R;
  readonly message: ChatMessage.Stored | undefined;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Return false to cancel the roll. */
      "third-die.preRoll": (asked: Terms & Speaking) => boolean | void;
      "third-die.roll": (rolled: Rolled, asked: Terms & Speaking) => void;
    }
  }
}

const STAGES: Readonly<Record<Game, GameStages<OwnRoll>>> = { traveller: CHECK_STAGES, mutantor: MUTANTOR_STAGES };

/** An order that may go ahead, with its roll mode settled. */
interface Configured extends RollOrder {
  readonly rollMode: RollMode;
}

const forHooks = ({ terms, roller, speaker }: RollOrder): Terms & Speaking => ({ ...terms, roller, speaker });

/** Undefined if a hook cancels the roll. */
function configure(order: RollOrder): Configured | undefined {
  if (!owns(game.user, order.roller)) throw new Refusal("notOwner");
  if (!Hooks.call("third-die.preRoll", forHooks(order))) return undefined;
  return { ...order, rollMode: order.rollMode ?? currentRollMode() };
}

async function evaluate({ terms, roller, rollMode, choose, post = true }: Configured): Promise<Thrown<OwnRoll>> {
  const stages = STAGES[terms.game];
  if (post) await stages.prepare?.(roller);
  return stages.evaluate({ terms: resolveTerms(terms, roller), roller, rollMode, choose });
}

/** If the write fails, the user may send the same dice again. */
async function post(order: Configured, thrown: Thrown<OwnRoll>): Promise<Rolled> {
  const { terms, roller, speaker, rollMode, ties } = order;
  // They may have rolled afresh before sending these dice again.
  if (ties?.request && !unanswered(ties.request, [order]).length) throw new Refusal("answered");
  const write = () => postCard({ card: { ...thrown.card(), ...ties }, roll: thrown.roll, speaker, rollMode });
  const message = await retryable(write, () => queued(roller.uuid, () => post(order, thrown)));
  if (message) await STAGES[terms.game].record?.(message);
  return announce(order, { roll: thrown.roll, message });
}

function announce(order: Configured, rolled: Rolled): Rolled {
  Hooks.callAll("third-die.roll", rolled, forHooks(order));
  return rolled;
}

/** Rolls, posts and records. Undefined if a hook cancels the roll. */
export async function performRoll(given: RollOrder): Promise<Rolled | undefined> {
  const order = configure(given);
  if (!order) return undefined;
  // In the roller's queue, so that the second of two quick rolls has the first one's mutation.
  return queued(order.roller.uuid, async () => {
    const thrown = await evaluate(order);
    return order.post === false ? announce(order, { roll: thrown.roll, message: undefined }) : post(order, thrown);
  });
}
