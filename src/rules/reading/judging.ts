import { DIFFICULTIES } from "../check";
import { AFTER_TIMES, ARTICLES, DETERMINERS, GRANTS, isSmallWord, POSSESSIVES, PREPOSITIONS, words } from "./english";
import { judgeDm, judgeMode } from "./modifiers";
import { after, before, standsOut } from "./neighbours";
import { demote, doubtAbout, isCapital, isOneOf, isTarget, isTrait, isWord, leadsClause, nextBut } from "./part";
import type { Kind, Part } from "./part";

/** A phrase counts as a part of the check, or is only words, or could be either. */
export type Judgement = "counts" | "words" | "unsure";

/** What the rest of the line already says. */
interface Known {
  readonly target: boolean;
  readonly timeframe: boolean;
}

/** The everyday difficulties that are never nouns. */
const ADJECTIVES = words("easy simple");
const MAX_ROUNDS = 4;

const inTail = ({ zone }: Part): boolean => zone !== "check" && zone !== "title";

/** Whether a name is followed by "check", perhaps after more names: "Difficult Medic (EDU) check". */
const namesCheck = (part: Part): boolean =>
  nextBut(part, (next) => isTrait(next) || next.kind === "or" || "()/".includes(next.key))?.kind === "check";

/** `Recon 8+` counts, `reach the drive bay` is words, and `Pilot the barge` could be either. */
function judgeTrait(part: Part): Judgement {
  const { previous, next, zone } = part;
  const [left, right] = [before(part), after(part)];
  const plain = part.everyday && !isCapital(part);
  const afterDifficulty = previous?.kind === "difficulty" && previous.firm;
  const beforeTarget = next?.kind === "target" || (next?.kind === "difficulty" && next.firm);

  if (zone === "condition") return "words";
  if (afterDifficulty) return plain && right === "prose" ? "unsure" : "counts";
  if (inTail(part)) {
    if (zone === "purpose" && part.firm && !plain) return "counts";
    if (beforeTarget && left !== "bound" && !plain) return "counts";
    return zone === "purpose" && left === "prose" && right === "open" && standsOut(part) ? "unsure" : "words";
  }
  if (namesCheck(part)) return plain && left !== "open" ? "unsure" : "counts";
  if (part.kind === "skill" && isCapital(part) && next?.key === "(" && next.next?.kind === "characteristic")
    return "counts";
  if (part.firm) return right === "prose" ? (plain ? "words" : "unsure") : "counts";
  // "EDU 8+, +1 SOC" may say what is won.
  if (previous?.kind === "dm" && previous.late && leadsClause(previous)) return "unsure";
  if (left === "bound") {
    if (!isCapital(part) || right === "prose") return "words";
    return beforeTarget && isOneOf(previous, ARTICLES) ? "counts" : isOneOf(previous, POSSESSIVES) ? "unsure" : "words";
  }
  if (left === "prose") return judgeTraitAfterProse(part);
  if (right === "open") return plain && previous?.key === "check" ? "unsure" : "counts";
  if (right === "follower") return plain ? "unsure" : "counts";
  if (part.kind === "characteristic" && (!part.everyday || part.text === "END")) return "counts";
  return part.everyday && !(part.key === "drive" && isOneOf(next, DETERMINERS)) ? "words" : "unsure";
}

/** `spot the ambush Recon 8+` counts, `fix the jump drive 8+` is words, and `land ship pilot 8+` could be either. */
function judgeTraitAfterProse(part: Part): Judgement {
  const { previous, next } = part;
  const last = !next || next.kind === "mark" || next.kind === "label";
  const code = part.kind === "characteristic" && !part.everyday;
  if (after(part) !== "open") return code || (standsOut(part) && !isCapital(next)) ? "unsure" : "words";
  // "Talk to Engineering 8+" may name a place.
  const named = part.kind === "characteristic" || !(last || isOneOf(previous, PREPOSITIONS));
  if (standsOut(part) && named) return "counts";
  if (isCapital(part)) return isTrait(next) ? "counts" : "unsure";
  if (part.everyday) return "words";
  if (part.kind === "characteristic" || isTrait(next)) return "counts";
  if (previous?.key === "with") return "unsure";
  return last && (isOneOf(previous?.previous, DETERMINERS) || isOneOf(previous, PREPOSITIONS)) ? "words" : "unsure";
}

/** `difficult +1` counts, `pick a simple lock` is words, and `routine patrol` could be either. */
function judgeDifficulty(part: Part, known: Known): Judgement {
  if (part.firm && !(part.everyday && after(part) === "prose")) return "counts";
  const [left, right] = [before(part), after(part)];
  const unsure = known.target ? "words" : "unsure";
  if (namesCheck(part) && left !== "open")
    return !part.everyday || isCapital(part) || isCapital(part.next) ? "counts" : unsure;
  if (inTail(part) || left === "bound") return isCapital(part) && right !== "prose" ? unsure : "words";
  if (left === "prose") {
    if (right === "prose" || (part.everyday && part.previous?.key === "it")) return "words";
    // `Climb the wall easy` ends in a difficulty, while "the dance routine" and "nice and easy" may not.
    const word = part.previous?.key ?? "";
    const ordinary = part.everyday && (known.target || !ADJECTIVES.has(part.key) || isSmallWord(word));
    return ordinary || right === "follower" || word.endsWith("ly") ? unsure : "counts";
  }
  if (right === "prose") {
    // It describes no noun if a label begins after it: `difficult Dock`, `easy open the hatch`.
    const beforeLabel = (isCapital(part.next) && !isCapital(part)) || isOneOf(part.next?.next, DETERMINERS);
    return beforeLabel ? "counts" : unsure;
  }
  return right === "follower" && part.next?.key === "to" && !isTrait(part.previous) && leadsClause(part)
    ? unsure
    : "counts";
}

/** The `9+` of `DM+2 if DEX 9+` and the `against 3` of `against 3 guards` are no targets. */
function judgeTarget(part: Part, known: Known): Judgement {
  const { previous, next } = part;
  if (part.zone === "condition" && previous?.key !== "if" && isCapital(previous)) return "words";
  if (!part.everyday || after(part) !== "prose" || isCapital(next)) return "counts";
  return known.target ? "words" : next?.key.endsWith("s") ? "unsure" : "counts";
}

/** `(1D minutes, INT)` and `taking 1D hours` count, while `stunned for 1D rounds` is words. */
function judgeTimeframe(part: Part): Judgement {
  if (part.zone === "outcome" || part.zone === "condition") return "words";
  if (part.firm) return "counts";
  // "Mechanic 8+ in 1D hours" gives the time, while "END 8+ every 1D hours" does not.
  const { previous } = part;
  const small = isWord(previous) && isSmallWord(previous?.key ?? "");
  const during = (previous?.key === "in" || previous?.key === "over") && !isWord(previous.previous);
  if (inTail(part) || (small && !during)) return "words";
  const inProse = isWord(previous) || isOneOf(part.next, AFTER_TIMES);
  return after(part) === "prose" && !isCapital(part.next) && inProse ? "words" : "counts";
}

/** `Mechanic 8+ faster` counts, `run faster than him` is words. */
function judgePace(part: Part, known: Known): Judgement {
  if (inTail(part) || before(part) === "bound" || part.next?.key === "than") return "words";
  if (before(part) === "open" && after(part) !== "prose") return "counts";
  return known.timeframe ? "unsure" : "words";
}

/** A number that is neither DM nor target has to be asked about, unless it is plainly a part of the prose. */
function judgeNumber(part: Part, known: Known): Judgement {
  const { previous, next, doubt } = part;
  const inProse = isWord(previous) && before(part) !== "open";
  if (doubt?.kind !== "number" || part.key !== part.text) {
    const aside = inTail(part) || (inProse && (before(part) === "bound" || isWord(next)));
    return aside && (known.target || doubt?.kind !== "under") ? "words" : "counts";
  }
  if (part.zone === "title" || (part.bracketed && (inProse || isWord(next)))) return "words";
  if (inProse || inTail(part)) {
    const couldBeTarget = !known.target && Number(part.key) <= DIFFICULTIES.impossible && !next?.key.endsWith("s");
    return couldBeTarget ? "counts" : "words";
  }
  return known.target && isWord(next) && next?.key.endsWith("s") ? "words" : "counts";
}

/** Dice and odd numbers are words inside prose: `or take 3D`, `use the 3D printer`. */
function judgeFigure(part: Part): Judgement {
  const { previous, next } = part;
  if (inTail(part) || isOneOf(previous, GRANTS)) return "words";
  const inProse = isWord(previous) && before(part) !== "open";
  const counted = after(part) === "prose" && (inProse || part.bracketed || (part.late && leadsClause(part)));
  return counted || (inProse && (part.bracketed || (part.zone === "title" && next?.kind !== "dm")))
    ? "words"
    : "counts";
}

const JUDGES: Partial<Record<Kind, (part: Part, known: Known) => Judgement>> = {
  skill: judgeTrait,
  characteristic: judgeTrait,
  difficulty: judgeDifficulty,
  target: judgeTarget,
  timeframe: judgeTimeframe,
  pace: judgePace,
  number: judgeNumber,
  dice: judgeFigure,
  stray: judgeFigure,
  dm: judgeDm,
  mode: judgeMode,
  secret: (part) => (before(part) === "open" && (after(part) !== "prose" || isCapital(part.next)) ? "counts" : "words"),
};

/** A title such as "Dodging a Routine Patrol:" or "Sensors:" is only label, where the check names its own. */
function demoteTitle(parts: readonly Part[]): void {
  const title = parts.filter(({ zone }) => zone === "title");
  const hasProse = title.some(isWord);
  for (const part of title) {
    if (part.firm || namesCheck(part) || !(isTrait(part) || part.kind === "difficulty")) continue;
    const restated = isTrait(part) && parts.some(({ kind, zone }) => kind === part.kind && zone === "check");
    if (restated || (hasProse && (isWord(part.previous) || isWord(part.next)))) demote(part);
  }
}

/** Asks about the parts that could be either. Beside a sure skill an unsure one is words: `Recon 8+ Stealth approach`. */
function question(unsure: ReadonlySet<Part>, parts: readonly Part[]): void {
  const sure = new Set(parts.filter((part) => !unsure.has(part)).map(({ kind }) => kind));
  for (const part of unsure) {
    const options = [...(part.doubt?.options ?? [part.gives]), {}];
    if (isTrait(part) && sure.has(part.kind)) demote(part);
    else part.doubt = doubtAbout(part.text, { kind: "part", options });
  }
}

/** Decides which phrases stand as parts of the check. The others become words, or get a doubt. */
export function judgeParts(parts: readonly Part[]): void {
  if (parts[0]?.zone === "title") demoteTitle(parts);
  const known = {
    target: parts.some((part) => isTarget(part) && (part.kind === "target" ? !part.everyday : part.firm)),
    timeframe: parts.some(({ gives }) => gives.timeframe),
  };
  const judge = (part: Part): Judgement => JUDGES[part.kind]?.(part, known) ?? "counts";
  let unsure: Part[];
  let demoted: boolean;
  // A name that turns out to be prose makes prose of its neighbours, as in "a routine repair job", so look again.
  let rounds = MAX_ROUNDS;
  do {
    [unsure, demoted] = [[], false];
    for (const part of parts) {
      const judgement = judge(part);
      if (judgement === "unsure") unsure.push(part);
      if (judgement === "words") demote(part);
      demoted ||= judgement === "words";
    }
  } while (demoted && --rounds > 0);
  if (unsure.length) question(new Set(unsure), parts);
}
