// Those whom a task is addressed to.
import type { Task } from "../../cards/request-card";
import { actorOf, findRoller, rollerOf, speakAs, type Roller, type Speaking } from "../../foundry/rollers";

/** The addressees that still exist. */
export const addresseesOf = ({ to = [] }: Pick<Task, "to">): Speaking[] =>
  to.flatMap((uuid) => findRoller(uuid) ?? []).map(speakAs);

/** An unlinked token also answers to its base actor. */
const uuidsOf = (roller: Roller): string[] => [roller.uuid, `Actor.${actorOf(roller)?.id}`];

/** Those of `candidates` whom a task asks: all of them, unless it is addressed. */
export function asked<S extends Speaking>({ to }: Task, candidates: readonly S[]): S[] {
  const addressed = new Set(to?.flatMap((uuid) => findRoller(uuid) ?? []).map((each) => rollerOf(each).uuid));
  return candidates.filter(({ roller }) => !to || uuidsOf(roller).some((uuid) => addressed.has(uuid)));
}
