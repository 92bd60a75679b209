// What the prose around a check's wording says about it. That is never certain, so its link asks.
import type { Doubt, Line } from "./doubts";
import { NEGATIONS, OUTCOMES, words } from "./english";
import { hangsOn, isForLater, isReward, questionAbout } from "./modifiers";
import { standsOut } from "./neighbours";
import { doubtAbout, following, isCapital, isModifier, isOneOf, isTarget, isTrait, isWord, leadsClause } from "./part";
import type { Part } from "./part";
import { asWords } from "./tokens";
import type { Wording } from "./wording";
import { markZones } from "./zones";

const MAX_PARTS = 60;
const SENTENCE_ENDS = words(". ! ? •");
const APPLYING = words("with at apply");

/** Whether a modifier is worded as rules word one, unlike the bane of "the bane of pilots" or the dash of "A - 2". */
const isStated = (part: Part): boolean =>
  part.firm ||
  (!part.everyday &&
    (part.bracketed ||
      (part.kind === "mode" ? isCapital(part) : part.previous?.key === "," && !part.text.includes(" "))));

/** Whether a modifier is introduced as one to use now: "With DM-2, …", "Apply a Bane", "DM+1 to this check". */
const isPutForward = (part: Part): boolean =>
  leadsClause(part) ||
  APPLYING.has(part.key) ||
  following(part, (next) => next.kind !== "mark", 3).some((next) => next.key === "this" || isTarget(next));

/** Whether a modifier may be meant for the check, and is no prize for a later roll. */
function mayModify(part: Part, close: boolean): boolean {
  if (!isModifier(part) || (part.everyday && !part.firm && !part.doubt) || isForLater(part)) return false;
  if (isOneOf(part.previous, NEGATIONS) && !part.firm) return false;
  if (part.everyday && !part.firm) return close && part.zone === "check" && !isWord(part.previous);
  if (hangsOn(part)) return true;
  return isStated(part) && (isPutForward(part) || (close && !isReward(part)));
}

/** The question that another target raises: "…, or 10+ if he is drunk", "…; this is Difficult (10+)". */
function questionTarget(part: Part, { target }: Line, close: boolean): Doubt | undefined {
  const { previous, next, gives } = part;
  const named = part.kind === "difficulty" && (part.firm || (isCapital(part) && !isCapital(next)));
  if (gives.target === undefined || gives.target === target || part.zone === "condition") return undefined;
  if (!(named || (part.kind === "target" && !part.everyday)) || isTrait(previous) || isTrait(next)) return undefined;
  if (target === undefined) return named ? doubtAbout(part.text, { kind: "part", options: [gives, {}] }) : undefined;
  const conditional = part.supposed || following(part, () => true, 3).some(({ kind }) => kind === "if");
  const offered = named && (next?.kind === "or" || (close && (previous?.kind === "or" || leadsClause(part))));
  return conditional || offered
    ? { kind: "target", text: asWords(part.text), options: [{ target }, gives] }
    : undefined;
}

/** The question that a trait raises, if the check has none of its kind: "Using INT, …", "…, INT will find it". */
function questionTrait(part: Part, line: Line): Doubt | undefined {
  const lacking = part.kind === "skill" ? !line.skills : !line.characteristics;
  const listed = part.kind === "characteristic" && part.previous?.key === "," && standsOut(part) && isWord(part.next);
  return lacking && (part.firm || listed) && part.zone !== "condition"
    ? doubtAbout(part.text, { kind: "part", options: [part.gives, {}] })
    : undefined;
}

/** The parts of a wording's sentence that come before it, unless they belong to an earlier check. */
function leadUp({ first }: Wording, earlier: Wording | undefined): Part[] {
  const parts: Part[] = [];
  for (let part = first.previous; part && parts.length < MAX_PARTS; part = part.previous) {
    if (part === earlier?.last) return [];
    if (isOneOf(part, SENTENCE_ENDS)) break;
    parts.push(part);
  }
  return parts.toReversed();
}

/** The questions that the prose raises between the wordings before and after this one, and short of its outcome. */
export function doubtsAround(wordings: readonly Wording[], at: number, line: Line, text: string): Doubt[] {
  const wording = wordings[at];
  if (!wording) return [];
  const lead = leadUp(wording, wordings[at - 1]);
  const goesOn = (next: Part): boolean => next !== wordings[at + 1]?.first && !isOneOf(next, OUTCOMES);
  const rest = following(wording.last, goesOn, MAX_PARTS);
  markZones(lead);
  markZones([...wording.parts, ...rest]);
  const sentenceEnd = rest.find((part) => isOneOf(part, SENTENCE_ENDS))?.start ?? Infinity;

  const doubts: (Doubt | undefined)[] = [];
  for (const part of [...lead, ...rest]) {
    if (part.zone === "outcome") continue;
    // Words that follow in the same sentence are the likeliest to be about the check.
    const close = part.start > wording.first.start && part.start < sentenceEnd;
    if (mayModify(part, close)) doubts.push(questionAbout(part, text));
    else if (isTarget(part)) doubts.push(questionTarget(part, line, close));
    else if (isTrait(part) && part.start < sentenceEnd) doubts.push(questionTrait(part, line));
  }
  return doubts.filter((doubt) => doubt !== undefined);
}
