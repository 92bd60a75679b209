import { isWithinSlips } from "../slips";
import { skillKey, splitSkill } from "../skills";
import type { Analysis } from "./analysis";
import { tokenize } from "./tokens";
import type { Difficulties } from "./cursor";
import type { Doubt, Patch } from "./doubts";
import { isSmallWord, NOT_SLIPS } from "./english";
import type { Name } from "./lexicon";
import { after, before } from "./neighbours";
import { isWord, type Part } from "./part";

/** A name of this many letters is still known after two slips, and beside prose. */
const LONG_NAME = 9;

/** Whether a word looks like a mistyped name. People seldom miss the first letter, and short names have too many neighbours. */
export const isSlipOf = (typed: string, name: string): boolean =>
  typed[0] === name[0] &&
  typed.length > 2 &&
  name.length > 3 &&
  typed !== name &&
  !NOT_SLIPS.has(typed) &&
  isWithinSlips(name.length < LONG_NAME ? 1 : 2, typed, name);

function patchOf(name: Name, difficulties: Difficulties): Patch | undefined {
  if (name.kind === "mode" || name.kind === "pace") return name.gives;
  if (name.kind === "characteristic") return { characteristics: [name.code] };
  if (name.kind === "skill") return name.everyday ? undefined : { skills: [name.spelling] };
  const target = name.kind === "difficulty" ? difficulties[name.difficulty] : undefined;
  return target === undefined ? undefined : { target };
}

/** What some words may have been meant as: one name at most. */
function suggestions(text: string, { lexicon, difficulties }: Analysis): Patch[] {
  const typed = tokenize(text).reduce((keys, { key }) => keys + key, "");
  for (const { byInitial } of lexicon) {
    for (const [key, name] of byInitial.get(typed.charAt(0)) ?? []) {
      const patch = isSlipOf(typed, key) && patchOf(name, difficulties);
      // A skill is label too, so its mistyped name stays there.
      if (patch) return [patch.skills ? patch : { ...patch, unlabel: [text] }];
    }
  }
  return [];
}

/** `vrey difficult`, `very dificult`, `Gun Combta`: a slip in one word of two. */
function questionPair(first: Part, analysis: Analysis): boolean {
  const { next } = first;
  if (!next || next.doubt || before(first) !== "open") return false;
  const very = first.key === "very" || isSlipOf(first.key, "very");
  const long = isWord(next) && after(next) === "open" && first.key.length + next.key.length >= LONG_NAME;
  if (!(long || (very && (isWord(next) || next.kind === "difficulty")))) return false;
  const text = `${first.text} ${next.text.replace(/\s*\(.*/, "")}`;
  const [meant] = suggestions(text, analysis);
  if (!meant) return false;
  const option = isWord(next) ? meant : { ...meant, unlabel: [first.text] };
  next.doubt = { kind: "spelling", text, options: [option, next.gives] };
  return true;
}

/** `dificult`, `bon +2`, `Stelth 8+`: a slip in a word that stands as a part. */
function questionWord(part: Part, analysis: Analysis): void {
  const [left, right] = [before(part), after(part)];
  const alone = left === "open" && right !== "prose";
  // A difficulty counts beside a label, as in `Climb the wall difficult`, so a slip in a long one matters there too.
  const beside = left !== "bound" && (left === "open" || right !== "prose") && part.key.length >= LONG_NAME - 1;
  const [meant] = alone || beside ? suggestions(part.text, analysis) : [];
  if (meant && (alone || meant.target !== undefined)) {
    part.doubt = { kind: "spelling", text: part.text, options: [meant, {}] };
  }
}

/** Asks "Did you mean…?" about those of these words that stand where a part of the check would. */
export function questionSlips(words: readonly Part[], analysis: Analysis): void {
  for (const part of words) {
    if (part.doubt || part.zone !== "check" || isSmallWord(part.key) || /\d/.test(part.text)) continue;
    if (analysis.parts.length === 1 && part.key !== "help" && isSlipOf(part.key, "help")) {
      part.doubt = { kind: "spelling", text: part.text, options: [{ help: true }, {}] };
    } else if (!questionPair(part, analysis)) questionWord(part, analysis);
  }
}

/** Whether a skill of the line is one that neither the games nor the sheets have. */
export const isUnknownSkill = (skill: string, { tokens }: Analysis): boolean =>
  tokens.some(
    ({ name }) =>
      name?.kind === "skill" && name.unknown && skillKey(name.spelling) === skillKey(splitSkill(skill).skill),
  );

/** Asks "Which skill?" about an unknown one. */
export const questionSkill = (skill: string, analysis: Analysis): Doubt => ({
  kind: "skill",
  text: skill,
  options: [...suggestions(skill, analysis), { skills: [skill] }, {}],
});
