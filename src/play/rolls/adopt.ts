// `/r 3d6mut` and macros post their own messages. Those get a card here, on their way to the server.
import { isCheckRoll, readCheck } from "../../dice/check-roll";
import { MutantorRoll, mutantorTerm, readMutantor } from "../../dice/mutantor-roll";
import { attempt } from "../../foundry/notify";
import { owns, speakingOf } from "../../foundry/rollers";
import { MAX_NUMBER } from "../../rules/arguments";
import type { Policy } from "../../rules/middle-die";
import { samePool } from "../../rules/mutation";
import { orRefusal } from "../../rules/refusal";
import { flagsOf, peekFlags, rawFlags } from "../../state/flags";
import { queued } from "../../state/queue";
import { checkCard } from "../checks/new-roll";
import { mutantorCard, mutationToRoll, presetPolicy, recordMutantor } from "../mutantor/new-roll";

/** `3d6mut`, `{1d6,1d6,1d8}mut` */
const MUT_DICE = /(?:d\d+[^\s[\]]*?|\})mut/i;
/** The formula of an inline roll, as typed (`[[3d6mut]]`) or as Foundry has stored it. */
const INLINE_ROLL = /\[\[(?!\/)[^\]]{1,200}|data-roll="[^"]*|data-tooltip(?:-text)?="[^"]*/g;

/** A mark for each message that this very tab adopted. Being its author is not enough: so is the user's other tab. */
const adopted = new Set<unknown>();

function adoptMutantor(message: ChatMessage.Implementation, typed: Roll): { card: object; roll: Roll } | undefined {
  const { sizes, rules, formula } = readMutantor(typed);
  if (sizes.some((size) => size > MAX_NUMBER)) return undefined;
  const { roller } = speakingOf(message.speaker);
  const mutation = owns(game.user, roller) ? mutationToRoll(roller) : undefined;
  const faces = mutation && samePool(mutation.sizes, sizes) ? mutation.faces : undefined;
  const choose = presetPolicy(message.blind);
  const scored = (policy: Policy): Roll => MutantorRoll.rescored(typed, { faces: faces ?? [], choose: policy, rules });
  const roll = scored(choose ?? "keep");
  const card = mutantorCard(roll, roller, {
    blind: message.blind,
    whispered: message.whisper.length > 0,
    decided: !!choose,
    unmutated: !faces,
  });
  const totals = card.open && formula ? { best: scored("best").total, keep: roll.total } : undefined;
  const mark = foundry.utils.randomID();
  adopted.add(mark);
  // The formula as typed, since scoring turns wild dice into a pool.
  return { card: { ...card, formula, totals, mark }, roll };
}

/** For `preCreateChatMessage`. A message with content of its own, such as a roll table's, keeps it and its result. */
export function adoptMessage(message: ChatMessage.Implementation): void {
  if (rawFlags(message) !== undefined) return;
  const rolls = message.rolls as Roll[];
  const only = rolls.length === 1 && !message.content.includes("<") ? rolls[0] : undefined;
  const update = (card: object, more?: object): unknown => message.updateSource({ flags: flagsOf(card), ...more });

  const mutantor = only && mutantorTerm(only) && adoptMutantor(message, only);
  if (mutantor) {
    update(mutantor.card, { rolls: [JSON.stringify(mutantor.roll)], content: String(mutantor.roll.total) });
  } else if (only && isCheckRoll(only)) {
    const card = orRefusal(() => checkCard(readCheck(only), speakingOf(message.speaker).roller));
    if (!(card instanceof Error)) update(card);
  } else {
    const formulas = [...rolls.map(({ formula }) => formula), ...(message.content.match(INLINE_ROLL) ?? [])];
    if (formulas.some((formula) => /mut/i.test(formula) && MUT_DICE.test(formula.slice(0, 1000))))
      update({ type: "unmutated" });
  }
}

/** For `createChatMessage`: records the change of a roll that this tab adopted. */
export function recordAdopted({ id }: ChatMessage.Implementation): void {
  const message = game.messages.get(id ?? "");
  const { mark, roller } = peekFlags(message);
  if (message?.isAuthor && adopted.delete(mark)) attempt(() => queued(String(roller), () => recordMutantor(message)));
}
