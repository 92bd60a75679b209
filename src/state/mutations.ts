import { isInTheAir } from "../foundry/dice-so-nice";
import type { Roller } from "../foundry/rollers";
import { ascending, samePool, STARTING_POOL, type Mutation } from "../rules/mutation";
import { rawFlags, readFlags } from "./flags";
import { freshBase, ledgerSchema, stateOf, type Base, type Ledger } from "./ledger";
import { sessions } from "./session";

/** A roller's mutation, with any names given under the house rule. */
export interface NamedMutation extends Mutation {
  readonly names: readonly { kind: "face" | Base["marks"][number]["kind"]; face?: number; name: string }[];
}

/** Checking flags costs far more than comparing them, and every card of a roller reads the same ones. */
const checked = new WeakMap<Roller, { json: string; ledger: Ledger }>();

export function storedLedger(roller: Roller): Ledger {
  const json = JSON.stringify(rawFlags(roller) ?? null);
  if (checked.get(roller)?.json !== json) {
    checked.set(roller, { json, ledger: readFlags(roller, ledgerSchema) ?? { bases: {}, log: {} } });
  }
  return checked.get(roller)!.ledger;
}

/** Throws a refusal if the flags are damaged. Until its first change, an unlinked token has its base actor's pool. */
export function readLedger(roller: Roller): Ledger {
  const ledger = storedLedger(roller);
  if (Object.keys(ledger.bases).length || !(roller instanceof TokenDocument) || !roller.baseActor) return ledger;
  return { ...ledger, bases: { g0: freshBase(mutationOf(roller.baseActor).sizes) } };
}

function described({ sizes, faces, marks }: Base): NamedMutation {
  const faceNames = faces.filter(({ name }) => name).map(({ face, name }) => ({ kind: "face" as const, face, name }));
  return {
    sizes: ascending(sizes),
    faces: ascending(new Set(faces.map(({ face }) => face))),
    names: [...faceNames, ...marks.map(({ kind, name }) => ({ kind, name }))],
  };
}

export const mutationOf = (roller: Roller): NamedMutation => described(stateOf(readLedger(roller), sessions()));

/** The mutation as a badge or a window may show it: without the rolls whose 3D dice have yet to land. */
export const shownMutationOf = (roller: Roller): NamedMutation =>
  described(stateOf(readLedger(roller), sessions(), isInTheAir));

export const isChanged = ({ sizes, faces, names }: NamedMutation): boolean =>
  faces.length + names.length > 0 || !samePool(sizes, STARTING_POOL);

/** Every actor, token and user that has flags of ours. Reading tokens' own flags builds no synthetic actor. */
export function flaggedRollers(): Roller[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents.filter(({ actorLink }) => !actorLink));
  return [...game.actors.contents, ...tokens, ...game.users.contents].filter((each) => rawFlags(each) !== undefined);
}
