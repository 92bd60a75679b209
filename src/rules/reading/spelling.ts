import { isWithinSlips } from "../slips";
import type { Difficulties } from "./cursor";
import type { Patch } from "./doubts";
import { ARTICLES, DETERMINERS, FOLLOWERS, LEAD_INS, NOT_SLIPS, PREPOSITIONS } from "./english";
import type { Lexicon, Name } from "./lexicon";
import { after, before } from "./neighbours";
import { following, isCapital, isOneOf, isTarget, isWord, type Part } from "./part";
import { asWords } from "./tokens";

/** A name of this many letters is still known after two slips, and beside prose. */
const LONG_NAME = 9;
/** The most words in the name of a skill that nobody has listed. */
export const MAX_SKILL_WORDS = 3;

/** Whether a word looks like a mistyped name. People seldom miss the first letter, and short names have too many neighbours. */
export const isSlipOf = (typed: string, name: string): boolean =>
  typed[0] === name[0] &&
  typed.length > 2 &&
  name.length > 3 &&
  !NOT_SLIPS.has(typed) &&
  isWithinSlips(name.length < LONG_NAME ? 1 : 2, typed, name);

function patchOf(name: Name, difficulties: Difficulties): Patch | undefined {
  if (name.kind === "mode" || name.kind === "pace") return name.gives;
  if (name.kind === "characteristic") return { characteristics: [name.code] };
  if (name.kind === "skill") return name.everyday ? undefined : { skills: [name.spelling] };
  const target = name.kind === "difficulty" ? difficulties[name.difficulty] : undefined;
  return target === undefined ? undefined : { target };
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, "");

/** What a word may have been meant as. */
function suggestions(text: string, lexicon: Lexicon, difficulties: Difficulties): Patch[] {
  const typed = lettersOf(text);
  for (const { names } of lexicon) {
    const found = [...names].findLast(([key, name]) => isSlipOf(typed, key) && patchOf(name, difficulties));
    const patch = found && patchOf(found[1], difficulties);
    if (patch) return [patch];
  }
  return [];
}

const isSmall = (part: Part): boolean =>
  [DETERMINERS, PREPOSITIONS, FOLLOWERS, LEAD_INS].some((list) => list.has(part.key));

/** Whether some words lie where only a skill would: "Xenoflute check", "throw Xenoflute 8+", "Xenoflute/DEX". */
function standsAsSkill(first: Part, last: Part): boolean {
  const { previous } = first;
  const bracket = last.next?.key === "(" ? following(last.next, isWord, MAX_SKILL_WORDS).at(-1)?.next : undefined;
  const next = bracket?.key === ")" ? bracket.next : last.next;
  const placed = before(first) === "open" || (isCapital(first) && isOneOf(previous, ARTICLES));
  if (next?.kind === "check") return placed && (isCapital(first) || !isWord(next.next)) && next.key !== "save";
  if (!isCapital(first) || !placed) return false;
  if (next?.kind === "or") return next.next?.kind === "skill";
  if (previous?.kind === "or" || previous?.key === "/") return previous.previous?.kind === "skill" || isTarget(next);
  if (next?.kind === "mark" && next.next?.kind === "characteristic") {
    return "/(".includes(next.key) || (next.key === "," && next.next.next?.key === ",");
  }
  if (previous?.kind === "difficulty" && previous.firm && next?.key === "(") return next.next?.kind === "timeframe";
  return previous?.kind === "check" && !previous.late && next?.kind === "target";
}

/** Asks "Which skill?" about words that stand as a skill, but that neither the games nor the sheets have. */
function questionSkill(first: Part, text: string, lexicon: Lexicon): boolean {
  const more = isCapital(first) ? following(first, (next) => isWord(next) && isCapital(next), MAX_SKILL_WORDS - 1) : [];
  const last = more.at(-1) ?? first;
  if (!standsAsSkill(first, last)) return false;
  const name = asWords(text.slice(first.start, last.end));
  const meant = suggestions(name, lexicon, {}).filter(({ skills, characteristics }) => skills ?? characteristics);
  first.doubt = { kind: "skill", text: name, options: [...meant, { skills: [name] }, {}] };
  return true;
}

/** `vrey difficult`, `very dificult`, `Gun Combta`: a slip in one word of two. */
function questionPair(first: Part, lexicon: Lexicon, difficulties: Difficulties): boolean {
  const { next } = first;
  if (!next || next.doubt || next.kind === "mark" || /\d/.test(next.text)) return false;
  const text = `${first.text} ${next.text}`;
  const very = first.key === "very" || isSlipOf(first.key, "very");
  if (before(first) !== "open" || !(very || (isWord(next) && after(next) === "open"))) return false;
  if (!very && first.key.length + next.key.length < LONG_NAME) return false;
  const [meant] = suggestions(text, lexicon, difficulties);
  if (!meant) return false;
  const unlabel = isWord(next) ? text : first.text;
  next.doubt = {
    kind: "spelling",
    text,
    options: [{ ...meant, ...(!meant.skills && { unlabel: [unlabel] }) }, next.gives],
  };
  return true;
}

/** `dificult`, `bon +2`, `Stelth 8+`: a slip in a word that stands as a part. */
function questionWord(part: Part, lexicon: Lexicon, difficulties: Difficulties): void {
  const openSides = [before(part) === "open", after(part) !== "prose"].filter(Boolean).length;
  if (before(part) === "bound" || openSides < (part.key.length < LONG_NAME - 1 ? 2 : 1)) return;
  const [meant] = suggestions(part.text, lexicon, difficulties);
  if (!meant || (openSides < 2 && meant.target === undefined)) return;
  const option = meant.skills ? meant : { ...meant, unlabel: [part.text] };
  part.doubt = { kind: "spelling", text: part.text, options: [option, {}] };
}

/** Asks about unknown words that stand where a part of the check would. `unknown` holds those that are no name. */
export function questionWords(
  unknown: readonly Part[],
  text: string,
  lexicon: Lexicon,
  difficulties: Difficulties,
): void {
  for (const part of unknown) {
    if (part.doubt || part.zone !== "check" || isSmall(part) || !/^\p{L}/u.test(part.text)) continue;
    if (questionPair(part, lexicon, difficulties)) continue;
    questionWord(part, lexicon, difficulties);
    const slip = part.doubt as Part["doubt"];
    if (!slip || slip.options[0]?.skills) questionSkill(part, text, lexicon);
  }
}
