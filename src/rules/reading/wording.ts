// Where the wording of a check begins and ends in running prose, and whether it is one at all.
import { ARTICLES, DETERMINERS, LEAD_INS, words } from "./english";
import { after } from "./neighbours";
import { following, isCapital, isModifier, isOneOf, isTarget, isTrait, isWord, nextBut, type Part } from "./part";
import { MAX_SKILL_WORDS } from "./spelling";
import { STOPS } from "./zones";

/** Words and marks that may come between a check and its target: "Recon check at 8+", "Recon: 8+". */
const BEFORE_TARGET = words("at of is : - ,");
const USING = words("using with");
const VERBS = words("roll throw");
/** A check is called for after these, and not only spoken of. */
const CALLS = words("succeed succeeds with on for needed calls allow allows given");
/** A score that a character must have comes after these: "anyone with SOC 10+". */
const HAVING = words("with has have having of for least requires require requiring needs need is are");
/** A bare `Medic 2+` is a level to have, and no target. */
const LOWEST_BARE_TARGET = 5;
const MAX_PIECES = 24;

const targetOf = (parts: readonly Part[]): Part | undefined => parts.find(isTarget);
const isVerb = (part: Part | undefined): boolean => part?.kind === "check" && VERBS.has(part.key);
const endsClause = (part: Part): boolean => after(part) === "open" || ["to", "or"].includes(part.next?.key ?? "");

/** The last word of a name with capitals that lies where a skill would, though no game or sheet has it. */
function unknownSkill(part: Part | undefined): Part | undefined {
  const isName = (each: Part | undefined): boolean => isWord(each) && isCapital(each) && !isOneOf(each, DETERMINERS);
  if (!part || !isName(part)) return undefined;
  const last = following(part, isName, MAX_SKILL_WORDS - 1).at(-1) ?? part;
  const next = last.next?.key === "/" ? last.next.next : last.next;
  const listed = next?.kind === "or" && next.next?.kind === "skill";
  return listed || next?.kind === "check" || next?.kind === "target" || next?.kind === "characteristic"
    ? last
    : undefined;
}

/** Print gives names their capitals. One without counts only hard by a number: "roll pilot 8+". */
function isName(part: Part | undefined): boolean {
  if (part?.kind === "difficulty") return part.firm || isCapital(part);
  if (!part || !isTrait(part)) return false;
  const { previous, next } = part;
  const numbered = (previous?.kind === "difficulty" && previous.firm) || (isVerb(previous) && next?.kind === "target");
  return isCapital(part) || part.firm || numbered;
}

/** The closing bracket, if a part opens brackets that give a check's details: `(1D minutes, INT)`, `(DM-2)`. */
function details(part: Part | undefined): Part | undefined {
  const first = part?.key === "(" ? part.next : undefined;
  if (!part || !first) return undefined;
  const opening = first.key === "using" ? first.next : first;
  const detail = isTarget(opening) || isName(opening) || opening?.kind === "timeframe";
  const close = nextBut(part, ({ key }) => key !== ")" && key !== "(");
  const plain = isModifier(first) && first.next === close;
  return close?.key === ")" && (plain || (detail && opening && !isWord(opening.next)) || opening?.kind === "target")
    ? close
    : undefined;
}

/** Whether a trait or a difficulty begins a check of its own, with another target. */
function beginsAnother(part: Part, wording: readonly Part[]): boolean {
  const own = isTarget(part)
    ? part
    : nextBut(part, (next) => next.kind === "characteristic" || "()/".includes(next.key));
  const target = targetOf(wording);
  return isTarget(own) && target !== undefined && own?.gives.target !== target.gives.target;
}

/** Whether a part carries on a wording with nothing in between. */
function continues(part: Part, wording: readonly Part[]): boolean {
  const has = (kind: Part["kind"]): boolean => wording.some((each) => each.kind === kind);
  if (part.kind === "check") return !isVerb(part) || !isTrait(part.next);
  if (part.kind === "timeframe") return !has("timeframe") && (part.firm || !isWord(part.next));
  if (isModifier(part))
    return !part.doubt && (part.firm || part.kind === "mode") && endsClause(part) && !isCondition(part);
  if (part.kind === "target") return !has("target") || !beginsAnother(part, wording);
  if (!isName(part) || beginsAnother(part, wording)) return false;
  // A heading such as "Stealth" may come just before "Average (8+) Recon check".
  if (part.kind === "difficulty") return !(has("skill") && part.next?.kind === "skill");
  return !has(part.kind) || part.previous?.key === "/";
}

const isCondition = ({ key, next }: Part): boolean =>
  next?.next?.kind === "if" || (next?.key === "to" && key !== "with" && key !== "at");

/** The last part of another way to make the check, after "or": "… or Stealth 8+", "… or Medic check". */
function alternative(or: Part, wording: readonly Part[]): Part | undefined {
  const first = nextBut(or, (part) => isVerb(part) || isOneOf(part, ARTICLES));
  const last = isName(first) ? first : unknownSkill(first);
  if (!first || !last || beginsAnother(last, wording)) return undefined;
  const complete = wording.some(({ kind }) => kind === "target" || kind === "check");
  return !complete || (last.next && !isWord(last.next) && !isOneOf(last.next, STOPS)) ? last : undefined;
}

/** The last part of the next piece of a wording, if it goes on. */
function nextPiece(last: Part, wording: readonly Part[]): Part | undefined {
  const { next } = last;
  if (!next) return undefined;
  if (continues(next, wording)) return next;
  if (next.kind === "or") return alternative(next, wording);
  if (last.kind === "difficulty" && last.firm && unknownSkill(next)) return unknownSkill(next);
  const piece = next.next;
  if (next.key === "(" || !piece) return details(next);
  if (next.key === "," && piece.kind === "or") return alternative(piece, wording);
  if (piece.kind === "check" || !continues(piece, wording)) return undefined;
  if (isTarget(piece))
    return isOneOf(next, BEFORE_TARGET) && !targetOf(wording) && !isTrait(piece.next) ? piece : undefined;
  if (next.key === "/" || (isTrait(piece) && isOneOf(next, USING))) return piece;
  const listed = next.key === "," || (next.key === ";" && piece.firm);
  return listed && (piece.kind !== "skill" || piece.firm) && endsClause(piece) ? piece : undefined;
}

/** A detail that comes only after the check's purpose: "… to fix the pump (1D hours, EDU)", "…; DM + Vacc Suit". */
function lateDetail(last: Part, wording: readonly Part[]): Part | undefined {
  if (last.next?.key !== "to") return undefined;
  const next = nextBut(last, (part) => (isWord(part) && part.key !== "using") || part.key === "," || part.key === ";");
  const piece = next?.key === "using" || next?.key === "(" ? next.next : next;
  if (!next || !piece || !(isTrait(piece) || piece.kind === "timeframe")) return undefined;
  if (wording.some(({ kind }) => kind === piece.kind)) return undefined;
  if (next.key === "(") return details(next);
  return (piece.firm || (next.key === "using" && isName(piece))) && !isTarget(piece.next) ? piece : undefined;
}

/** Whether a word such as "make" or "throw" comes before a wording, perhaps with "a" between. */
function isCalledFor({ previous }: Part): boolean {
  const article = isOneOf(previous, ARTICLES) || previous?.key === "another";
  const word = article ? previous?.previous : previous;
  return isVerb(word) || isOneOf(word, LEAD_INS) || (article && (!isWord(word) || isOneOf(word, CALLS)));
}

/** Whether a wording is a check. Missing one is better than marking a stat block or "a routine patrol". */
function isCheck(first: Part, wording: readonly Part[]): boolean {
  const target = targetOf(wording);
  const trait = wording.find(isTrait);
  const noun = wording.some((part) => part !== first && part.kind === "check" && part.text.toLowerCase() !== "skill");
  const timed = wording.some(({ kind }) => kind === "timeframe");
  const next = wording.at(-1)?.next;
  // "Roll 4+ on 1D" is no 2D check.
  if (next?.key === "on" && next.next?.kind === "stray") return false;
  if (isVerb(first)) return target !== undefined && !isOneOf(first.previous, DETERMINERS);
  if (!trait) return noun && target?.kind === "difficulty" && /\d/.test(wording.map(({ text }) => text).join());
  if (!target) return noun && (timed || isCalledFor(first) || (!first.previous && next?.key === "to"));
  if (noun || timed || isVerb(first.previous) || wording.some(({ kind, firm }) => kind === "difficulty" && firm))
    return true;
  if (target.kind === "difficulty" || target.everyday || target.start < trait.start)
    return wording.length > 2 && wording.some(({ kind }) => kind === "target") && target.kind === "difficulty";
  const [skill, characteristic] = ["skill", "characteristic"].map((kind) => wording.some((part) => part.kind === kind));
  if (skill && characteristic) return true;
  if (isOneOf(first.previous, HAVING) || first.previous?.kind === "if")
    return skill === true && next?.key === "to" && (target.gives.target ?? 0) >= LOWEST_BARE_TARGET;
  if (skill) return (target.gives.target ?? 0) >= LOWEST_BARE_TARGET || isCalledFor(first);
  return (
    isCalledFor(first) ||
    next?.key === "to" ||
    (next?.kind === "or" && isWord(next.next) && !isOneOf(next.next, BETTER))
  );
}

const BETTER = words("more better higher above");

/** The parts of the check whose wording begins at a part, if one does. */
export function wordingAt(first: Part): Part[] | undefined {
  const verb = isVerb(first) && (first.next?.kind === "target" ? first.next : unknownSkill(first.next));
  const listed = first.next?.kind === "or" && isWord(first.previous) && unknownSkill(first);
  const opening = verb || listed || ((isName(first) || (first.kind === "target" && !first.everyday)) && first);
  if (!opening) return undefined;
  const wording = [first];
  for (let last = first, piece: Part | undefined = opening; piece && wording.length < MAX_PIECES * 2;) {
    while (last !== piece && last.next) wording.push((last = last.next));
    piece = nextPiece(last, wording) ?? lateDetail(last, wording);
  }
  return isCheck(first, wording) ? wording : undefined;
}
