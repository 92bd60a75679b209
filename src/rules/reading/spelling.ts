import { isWithinSlips } from "../slips";
import { mainName, skillKey, splitSkill } from "../skills";
import type { Analysis } from "./analysis";
import { tokenize } from "./tokens";
import type { Difficulties } from "./cursor";
import type { Doubt, Patch } from "./doubts";
import { isSmallWord, NOT_SLIPS } from "./english";
import type { Name } from "./lexicon";
import { after, before } from "./neighbours";
import { isTrait, isWord, type Part } from "./part";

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
  if (name.kind === "skill") return name.everyday ? undefined : { skills: [mainName(name.spelling)] };
  const target = name.kind === "difficulty" ? difficulties[name.difficulty] : undefined;
  return target === undefined ? undefined : { target };
}

/** Whether a word looks like a name cut short: `eng`, `diff`, and with a last letter of its own, `astrogate`. */
const isShortFor = (typed: string, name: string): boolean =>
  typed.length > 2 && !NOT_SLIPS.has(typed) && name.startsWith(typed.length < LONG_NAME ? typed : typed.slice(0, -1));

/** The name that some words may have been meant as, or else the few that they may be short for. */
function suggestions(text: string, { lexicon, difficulties }: Analysis, mayBeShort = false): Patch[] {
  const typed = tokenize(text).reduce((keys, { key }) => keys + key, "");
  const names = lexicon.flatMap(({ byInitial }) => byInitial.get(typed.charAt(0)) ?? []);
  const meant = (test: typeof isSlipOf): Patch[] =>
    names.flatMap(([key, name]) => (test(typed, key) && patchOf(name, difficulties)) || []);
  const [slip] = meant(isSlipOf);
  const patches = slip ? [slip] : mayBeShort ? meant(isShortFor) : [];
  // Several spellings may give one patch. A skill is label too, so its name is put right there.
  const distinct = new Map(patches.map((patch) => [JSON.stringify(patch), patch]));
  return [...distinct.values()].map((patch) =>
    patch.skills?.[0] ? { ...patch, relabel: [text, patch.skills[0]] } : { ...patch, unlabel: [text] },
  );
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

/** `dificult`, `bon +2`, `Stelth 8+`, `eng 8+`: a slip in a word that stands as a part. */
function questionWord(part: Part, analysis: Analysis): void {
  const [left, right] = [before(part), after(part)];
  const alone = left === "open" && right !== "prose";
  // A difficulty counts beside a label, as in `Climb the wall difficult`, so a slip in a long one matters there too.
  const beside = left !== "bound" && (left === "open" || right !== "prose") && part.key.length >= LONG_NAME - 1;
  const meant = alone || beside ? suggestions(part.text, analysis, alone && right === "open") : [];
  if (meant[0] && (alone || meant[0].target !== undefined)) {
    part.doubt = { kind: "spelling", text: part.text, options: [...meant, {}] };
    // The Stealth of `Stealth dificult` was in doubt only because the slip looked like prose.
    const { previous, next } = part;
    if (previous?.doubt?.kind === "part" && isTrait(previous) && before(previous) === "open")
      previous.doubt = undefined;
    if (next?.doubt?.kind === "part" && isTrait(next) && after(next) === "open") next.doubt = undefined;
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
