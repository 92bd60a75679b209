// Reads what follows `/ask`, against the names and the sheets of this world.
import { rollerOf, type Roller } from "../../foundry/rollers";
import type { Reading } from "../../rules/reading/doubts";
import { MAX_LINE, readLine } from "../../rules/reading/line";
import { orRefusal, Refusal } from "../../rules/refusal";
import type { NameDoubt } from "../../rules/requests/address";
import type { RequestKind } from "../../rules/requests/kinds";
import { splitRequest } from "../../rules/requests/split";
import type { Terms } from "../../rules/terms";
import { readingContext } from "../rolls/reading-context";
import { party, speakersOf } from "./party";

/** One task as it was read, with the uuids of those whom it is for. */
export interface TaskReading extends Reading {
  readonly to: readonly string[];
}

export interface RequestReading {
  readonly kind: RequestKind | undefined;
  readonly title: string | undefined;
  readonly tasks: readonly TaskReading[];
  /** The first name that has to be asked about. Until then, the tasks' addressees are not whole. */
  readonly doubt?: NameDoubt | undefined;
}

/** Whom each name stands for: a player character, else a player's characters, else the scene's tokens of that name. */
function addressBook(): Map<string, Roller[]> {
  const tokens = Map.groupBy(game.scenes.viewed?.tokens.contents ?? [], ({ name }) => name);
  const players = game.users.filter(({ isGM }) => !isGM);
  return new Map([
    ...[...tokens].map(([name, all]): [string, Roller[]] => [name, all.map(rollerOf)]),
    ...players.map((user): [string, Roller[]] => [user.name, speakersOf(user).map(({ roller }) => roller)]),
    ...party().map(({ roller }): [string, Roller[]] => [roller.name, [roller]]),
  ]);
}

const namesTrait = ({ skills, characteristics }: Pick<Terms, "skills" | "characteristics">): boolean =>
  !!(skills?.length || characteristics?.length);

/** Reads a request. `settled` has the names that the GM has picked for earlier doubts. */
export function readRequest(text: string, settled?: ReadonlyMap<string, readonly string[]>): RequestReading {
  if (text.length > MAX_LINE) throw new Refusal("tooLong", { max: MAX_LINE });
  const book = addressBook();
  const context = readingContext(party().map(({ roller }) => roller));
  const read = (piece: string): Reading => readLine(piece, "ask", context);
  /** All that a piece says, or may turn out to say. */
  const meanings = (piece: string) => {
    const reading = orRefusal(() => read(piece));
    return reading instanceof Refusal ? [] : [reading.line, ...reading.doubts.flatMap(({ options }) => options)];
  };
  const { kind, tasks, label, doubts } = splitRequest(text, {
    known: [...book.keys()],
    settled,
    namesTrait: (piece) => meanings(piece).some(namesTrait),
    isCheck: (piece) => meanings(piece).some((each) => namesTrait(each) || each.target !== undefined),
    hasTarget: (piece) => meanings(piece)[0]?.target !== undefined,
  });
  return {
    doubt: doubts[0],
    kind,
    title: kind && label.slice(1).trim(),
    tasks: tasks.map(({ text: piece, names }) => {
      const labelled = read(`${piece} ${label}`.trim());
      const to = new Set(names.flatMap((name) => book.get(name) ?? []).map(({ uuid }) => uuid));
      // The label of several tasks is the card's title, but it can still raise the question of secrecy.
      return { line: kind ? read(piece).line : labelled.line, doubts: labelled.doubts, to: [...to] };
    }),
  };
}
