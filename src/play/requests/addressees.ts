// Those whom a task is addressed to.
import { tasksOf, type RequestCard, type Task } from "../../cards/request-card";
import { actorOf, findRoller, rollerOf, speakAs, type Roller, type Speaking } from "../../foundry/rollers";

/** The addressees that still exist. */
export const addresseesOf = ({ to = [] }: Pick<Task, "to">): Speaking[] =>
  to.flatMap((uuid) => findRoller(uuid) ?? []).map(speakAs);

/** An unlinked token also answers to its base actor. */
const uuidsOf = (roller: Roller): string[] => [roller.uuid, `Actor.${actorOf(roller)?.id}`];

/** Those of `candidates` who are among these uuids. */
function among<S extends Speaking>(uuids: readonly string[], candidates: readonly S[]): S[] {
  const named = new Set(uuids.flatMap((uuid) => findRoller(uuid) ?? []).map((each) => rollerOf(each).uuid));
  return candidates.filter(({ roller }) => uuidsOf(roller).some((uuid) => named.has(uuid)));
}

/** Those of `candidates` whom a task asks. Without an address that is all, less a leader or side that is named. */
export function asked<S extends Speaking>(card: RequestCard, index: number, candidates: readonly S[]): S[] {
  const tasks = tasksOf(card);
  const { to } = tasks[index]!;
  if (to) return among(to, candidates);
  const elsewhere = card.kind === "steps" ? undefined : tasks.find((task) => task.to)?.to;
  const taken = elsewhere ? among(elsewhere, candidates) : [];
  return candidates.filter((each) => !taken.includes(each));
}
