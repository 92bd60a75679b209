// Posts a request, and adds tasks to one.
import type { Posted } from "../../cards/card";
import { tasksOf, type RequestCard, type Task } from "../../cards/request-card";
import { messageOf } from "../../foundry/notify";
import { assertGM, isHidden, owns } from "../../foundry/rollers";
import { currentRollMode, type RollMode } from "../../foundry/versions";
import { Refusal } from "../../rules/refusal";
import type { RequestKind } from "../../rules/requests/kinds";
import { keepSecret } from "../../state/secrets";
import { worldRuleset } from "../../systems/ruleset";
import { isPublic } from "../log/audience";
import { postCard, reviseCard } from "../log/messages";
import { addresseesOf } from "./addressees";

/** What a GM asks for. A secret task still has its target here. */
export interface Asked extends Task, Pick<RequestCard, "kind" | "later" | "title" | "opposes"> {
  /** Makes the one task both the helpers' and the leader's. */
  readonly together?: boolean | undefined;
}

/** Chain DMs come from Effects, so each task that passes one on needs a target, and a game that has them. */
function assertAskable(kind: RequestKind | undefined, tasks: readonly Task[]): void {
  assertGM();
  if (!kind || kind === "opposed") return;
  if (kind === "together" && (tasks[0]!.game === "mutantor" || !worldRuleset().chain)) throw new Refusal("noChains");
  const lacksTarget = ({ game: of, target, secret }: Task) => of === "traveller" && target === undefined && !secret;
  if (tasks.slice(0, -1).some(lacksTarget)) throw new Refusal("chainNeedsTarget");
}

/** A task as every client may have it. */
function published(task: Task): Task {
  if (task.secret && task.target === undefined) throw new Refusal("secretNeedsTarget");
  return { ...task, target: task.secret ? undefined : task.target, to: task.to?.length ? task.to : undefined };
}

/** The users who alone see a request: one that is private and names anyone, or that is for hidden tokens only. */
function readersOf(card: RequestCard): string[] | undefined {
  const tasks = tasksOf(card);
  const addressees = tasks.flatMap(addresseesOf);
  const restricted = card.rollMode
    ? tasks.some(({ to }) => to)
    : tasks.every(({ to }) => to) && addressees.every(({ speaker }) => isHidden(speaker));
  if (!restricted) return undefined;
  const reads = (user: User.Stored): boolean => user.isGM || addressees.some(({ roller }) => owns(user, roller));
  return game.users.filter(reads).map(({ id }) => id);
}

/** A failed write is a refusal, so that whatever was typed comes back. */
function notPosted(error: unknown): never {
  throw new Refusal("notPosted", { cause: messageOf(error) });
}

/** Posts a request. The roll mode says who sees the answers; those who are asked always see the card. */
export async function postRequest(
  { together, ...asked }: Asked,
  mode: RollMode = currentRollMode(),
): Promise<ChatMessage.Stored | undefined> {
  const { kind, later } = together ? { kind: "together" as const, later: [asked] } : asked;
  const tasks = [asked, ...(later ?? [])];
  assertAskable(kind, tasks);
  const rollMode = mode === "public" ? undefined : mode === "blind" ? mode : "gm";
  const card: RequestCard = {
    ...asked,
    ...published(asked),
    type: "request",
    rollMode,
    kind,
    later: later?.map(published),
  };
  const message = await postCard({ card, rollMode: "public", whisper: readersOf(card) }).catch(notPosted);
  for (const [i, { secret, target }] of tasks.entries()) {
    if (message && secret) await keepSecret(message.id, target!, i);
  }
  return message;
}

/** Posts a request that only its author sees, as they do its answers. */
export function postOwnRequest(task: Task): Promise<ChatMessage.Stored | undefined> {
  assertGM();
  return postCard({ card: { ...published(task), type: "request", rollMode: "self" }, rollMode: "self" });
}

/** Adds a step, the other side or the leader's task to a request. */
export async function addTask(request: Posted<RequestCard>, kind: RequestKind, task: Task): Promise<void> {
  const { message, card } = request;
  assertAskable(kind, [...tasksOf(card), task]);
  const changes = { kind, later: [...(card.later ?? []), published(task)] };
  if (task.secret) await keepSecret(message.id, task.target!, changes.later.length);
  await reviseCard(request, changes).catch(notPosted);
  if (!isPublic(message)) await message.update({ whisper: readersOf({ ...card, ...changes }) ?? [] });
}
