// Whether a wording in running prose is a check. Missing one is better than marking "TL 9+" or a stat block.
import { DIFFICULTIES } from "../check";
import { AMOUNTS, ARTICLES, DETERMINERS, LEAD_INS, words } from "./english";
import { isCapital, isOneOf, isTarget, isTrait, isWord, nextBut, type Kind, type Part } from "./part";
import { isVerb, type Wording } from "./wording";

/** With "a" or after "succeed", these call for a check: "with a Recon check", "succeed at END 8+". */
const CALLS = words("succeed succeeds with on at for allow allows given take takes force forces via");
/** A score that a character must have comes after these: "anyone with SOC 10+". */
const HAVING = words("with has have having of for least minimum requires require requiring needs need is are");
const QUALIFIERS = words("opposed successful");
/** These speak of a roll that is made elsewhere. */
const PARTICULAR = words("the that this his her their your next any subsequent");
/** The throws of a career. What stands right before one is another of them, and no skill. */
const CAREER_THROWS = words("qualification enlistment commission advancement promotion");
const BETTER = words("more better higher above");
/** A bare `Medic 2+` is a level to have, and no target. */
const LOWEST_BARE_TARGET = 5;

/** Whether a word such as "make" or "throw" comes before a wording, so that it is called for and not only spoken of. */
function isCalledFor({ previous }: Part): boolean {
  const article = isOneOf(previous, ARTICLES) || previous?.key === "another";
  const word = article || previous?.key === "of" ? previous?.previous : previous;
  // "an opposed Tactics roll", but not "the next opposed Tactics roll"
  if (isOneOf(previous, QUALIFIERS) && isOneOf(previous?.previous, PARTICULAR)) return false;
  if (isVerb(word) || (isOneOf(word, LEAD_INS) && previous?.key !== "of")) return true;
  return article ? !isWord(word) || isOneOf(word, CALLS) : word?.previous?.key.startsWith("succe") === true;
}

/** Whether a wording is all that its sentence or list item says, but for its purpose: "Recon check to spot the wire". */
const standsAlone = ({ previous }: Part, { key, next }: Part): boolean =>
  (!previous || previous.key === ":") && !key.endsWith("s") && (isWord(next) ? next?.key === "to" : next?.key !== ":");

/** Whether a wording lies among others with a word and a number, as in a career's "Enlistment 7+, Survival 5+". */
function isInTable({ previous }: Part, { next }: Part): boolean {
  const earlier = previous?.key === "," ? previous.previous : previous;
  const later = next?.key === "," ? next.next : next;
  return (
    (earlier?.kind === "target" && isWord(earlier.previous) && isCapital(earlier.previous)) ||
    (isWord(later) && isCapital(later) && later?.next?.kind === "target")
  );
}

/** Whether a trait with a number and nothing more, such as `Recon 8+`, is a check and no score to have. */
function isBareCheck(first: Part, last: Part, target: number): boolean {
  const { next } = last;
  if (isInTable(first, last) || (isOneOf(next, AMOUNTS) && !isCalledFor(first))) return false;
  const acts = next?.key === "to" || (next?.kind === "or" && isWord(next.next) && !isOneOf(next.next, BETTER));
  const had = (isOneOf(first.previous, HAVING) && !isVerb(first.previous?.previous)) || first.previous?.kind === "if";
  if (first.kind !== "skill" || (first.everyday && isWord(next))) return !had && (acts || isCalledFor(first));
  return target < LOWEST_BARE_TARGET ? !had && isCalledFor(first) : !had || acts;
}

/** Whether a wording is a check. */
export function isCheck({ first, last, parts }: Wording): boolean {
  const has = (kind: Kind): boolean => parts.some((part) => part.kind === kind);
  const target = parts.find(isTarget);
  const noun = parts.some(({ kind, key }) => kind === "check" && key !== "skill");
  const named = has("difficulty") && (has("target") || parts.some((part) => part.kind === "difficulty" && part.firm));
  const stated = named || first.key === "(";
  const timed = parts.some(({ gives }) => gives.timeframe);
  const { next } = last;

  // "Roll 4+ on 1D" is no 2D check, and "End 6+ Edu 5+" is a row of a table.
  const otherDice = next?.key === "on" && nextBut(next, (part) => isOneOf(part, ARTICLES))?.kind === "stray";
  if (otherDice || (!noun && next?.kind === "characteristic" && isTarget(next.next))) return false;
  // "throw 9+", but not "the roll 9+"
  if (isVerb(first)) return !isOneOf(first.previous, DETERMINERS);
  // "an Average (8+) check", but not "a Routine Check"
  if (!parts.some(isTrait)) return noun && stated;
  // "make a Recon check", but not "if the Recon check fails"
  if (!target) return noun && (timed || isCalledFor(first) || standsAlone(first, last));
  if (noun || stated || timed || isVerb(first.previous)) return true;
  // "Survival (INT 5+), Advancement (EDU 7+)"
  if (CAREER_THROWS.has(nextBut(last, ({ key }) => key === ",")?.key ?? "")) return false;
  // "Pilot (DEX) 8+", but not "an Average Pilot" or "20+ Medics"
  if (target.kind === "difficulty" || target === first) return false;
  const number = target.gives.target ?? 0;
  if (number > DIFFICULTIES.impossible) return false;
  return (has("skill") && has("characteristic") && number >= DIFFICULTIES.easy) || isBareCheck(first, last, number);
}

/** Whether a wording is a check whatever its skill is called: "throw Grit 6+", unlike "a Systems check" or "Entry (EDU 6+)". */
export const isPlainlyCheck = ({ first, parts }: Wording): boolean =>
  parts.some(isTarget) &&
  (isVerb(first.previous) ||
    parts.some(
      ({ kind, key, gives }) =>
        ["check", "difficulty", "or"].includes(kind) || key === "/" || (gives.skills?.length ?? 0) > 1,
    ));
