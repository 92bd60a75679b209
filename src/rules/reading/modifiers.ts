import type { Doubt, Patch } from "./doubts";
import { ARTICLES, GRANTS, isSmallWord, LATER_ROLLS, NEGATIONS, PREPOSITIONS, RATES, REASONS, words } from "./english";
import { after, before } from "./neighbours";
import { following, isCapital, isModifier, isOneOf, isTarget, isTrait, isWord, leadsClause } from "./part";
import type { Part } from "./part";
import { howMuch } from "./phrases/dms";
import { cepheusDm } from "./phrases/targets";
import type { Judgement } from "./judging";
import { asWords } from "./tokens";
import { isBreak, offersAnother } from "./zones";

const SETTING_OFF = words(", ( -");
/** After a DM these say whom or what it is for, which may be someone else or another check. */
const RECIPIENTS = words("for to on against vs with without");

/** The word before a part, passing over "a". */
const wordBefore = ({ previous }: Part): Part | undefined =>
  isOneOf(previous, ARTICLES) ? previous?.previous : previous;

/** The rest of a modifier's clause: the "if dark" of "DM-2 if dark" and of "DM-2 (if dark)". */
function restOfClause(part: Part): Part[] {
  const { next } = part;
  const setOff = next && isOneOf(next, SETTING_OFF) && (next.next?.kind === "if" || next.next?.key === "per");
  const goesOn = (each: Part): boolean =>
    !isBreak(each) && (part.late || !isTarget(each)) && (!isModifier(each) || each.previous?.key === "and");
  return following(setOff ? next : part, goesOn);
}

/** Whether a modifier is set out as in print, after its check. A typed one may be followed by any label. */
const isPrinted = (part: Part): boolean => part.bracketed || (part.late && (part.firm || leadsClause(part)));

/** Whether a part is the "or" of "boon or +2". */
const partsModifiers = (or: Part | undefined): boolean =>
  or?.kind === "or" && isModifier(or.previous) && isModifier(or.next);

/** Whether a modifier in brackets may be for one choice only: "Recon (DM-2) or Survival", "Recon or Survival (DM-2)". */
function isOfOneChoice({ previous, next }: Part): boolean {
  if (previous?.key !== "(" || next?.key !== ")") return false;
  const skills = previous.previous?.gives.skills ?? [];
  const or = next.next?.kind === "or" ? next.next : undefined;
  return skills.length > 1 || (or !== undefined && offersAnother(or));
}

/** Whether a modifier hangs on a condition ("if dark"), or on a count ("per assistant"). */
export function hangsOn(part: Part): "applies" | "amount" | undefined {
  const rest = restOfClause(part);
  const near = isPrinted(part) ? rest : rest.slice(0, rest[0]?.key === "for" || rest[0]?.key === "only" ? 2 : 1);
  const rated = near.some((each) => isOneOf(each, RATES) && (each.key !== "/" || isWord(each.next)));
  if (part.kind === "dm" && (rated || wordBefore(part)?.key === "cumulative")) return "amount";
  const eitherOr = partsModifiers(part.previous) || partsModifiers(part.next) || isOfOneChoice(part);
  const conditional = part.supposed || part.zone === "condition" || near.some(({ kind }) => kind === "if");
  return conditional || eitherOr ? "applies" : undefined;
}

/** Whether the words after a printed modifier leave it open that it is for someone, or something, else. */
function isQualified(part: Part): boolean {
  const { next } = part;
  if (!isPrinted(part) || !isWord(next) || isOneOf(next, REASONS)) return false;
  if (isOneOf(next, RECIPIENTS) || part.bracketed) return true;
  return (
    part.key !== "with" &&
    part.key !== "at" &&
    (leadsClause(part) || (isSmallWord(next?.key ?? "") && !isCapital(next)))
  );
}

/** Whether a modifier is said to be for other rolls: "DM+1 to the next check", "a Boon on all Pilot checks". */
export const isForLater = (part: Part): boolean =>
  (part.next?.key === "to" || part.next?.key === "on") &&
  following(part, () => true, 3).some((next) => isOneOf(next, LATER_ROLLS));

/** Whether a modifier is plainly what comes of the check: "or suffer DM-2", "to gain DM+1 on the next roll". */
export function isReward(part: Part): boolean {
  const verb = wordBefore(part);
  const granted = verb && isOneOf(verb, GRANTS) && !isWord(verb.previous);
  return part.zone === "outcome" ? granted === true || isForLater(part) : part.zone === "purpose" && isForLater(part);
}

/** The `2D` of `take 2D+2`. */
const ENDS_IN_DICE = /\d[dD]\d*$/;
/** A long dash, or one with a space after it. */
const DASH = /^\P{N}\s|^—/u;

/** Whether a DM's minus may be a dash before some words, as in `Recon – 2 guards` but not `boon - 1 Dock`. */
function mayBeDash({ key, text, previous, next }: Part): boolean {
  if (key !== "-" || !DASH.test(text) || !previous || previous.kind === "dice" || isModifier(previous)) return false;
  return !isTarget(previous) || !isCapital(next) || next?.key.endsWith("s") === true;
}

/** `+2 pick a lock` counts, the `+2` of `take 2D+2` is words, and `+1 Thrust next round` could be either. */
export function judgeDm(part: Part): Judgement {
  const { previous, next } = part;
  if (isWord(previous) && ENDS_IN_DICE.test(previous?.text ?? "")) return "words";
  if (part.everyday && !part.firm && (before(part) !== "open" || !part.late)) return "words";
  if (isReward(part)) return "words";
  if (part.doubt || part.gives.dm?.label || hangsOn(part)) return "counts";
  if (part.zone === "purpose" || part.zone === "outcome" || isQualified(part)) return "unsure";
  const word = wordBefore(part);
  if (isOneOf(word, GRANTS) || isOneOf(word, NEGATIONS)) return "unsure";
  if (part.firm) return "counts";
  // "(DEX +1)" may give the characteristic's own DM, and "(cover -2)" may be a note.
  if (part.bracketed && (isWord(previous) || isTrait(previous))) return "unsure";
  if (isPrinted(part) && isTrait(next)) return "unsure";
  return isWord(next) && (mayBeDash(part) || before(part) === "bound" || isOneOf(previous, PREPOSITIONS))
    ? "unsure"
    : "counts";
}

/** `boon 8+` counts, `no boon` and `the bane of my life` are words, and `gains a Boon` could be either. */
export function judgeMode(part: Part): Judgement {
  const { next } = part;
  const [left, right] = [part.firm ? "open" : before(part), after(part)];
  const word = wordBefore(part);
  if (isOneOf(word, NEGATIONS) || next?.key === "of" || isReward(part)) return "words";
  if (part.everyday && !part.firm && !isCapital(part) && (left !== "open" || right === "prose")) return "words";
  if (hangsOn(part)) return "counts";
  if (left === "bound") {
    const meant = isOneOf(word, GRANTS) || !isWord(word) || (isCapital(part) && !isCapital(next) && !isCapital(word));
    return meant && part.zone !== "title" ? "unsure" : "words";
  }
  if (part.zone === "purpose" || part.zone === "outcome" || isQualified(part)) return "unsure";
  if (right === "open") return "counts";
  return left === "prose" || (isCapital(part) && isCapital(next)) ? "unsure" : "counts";
}

/** `Routine Mechanics (+2)` may well be Cepheus stating the difficulty twice, and no DM on top of it. */
function restatesDifficulty({ bracketed, gives: { dm } }: Part, named: number | undefined): boolean {
  return bracketed && named !== undefined && dm !== undefined && dm.value !== 0 && dm.value === cepheusDm(named);
}

/** The question about a modifier. It quotes the whole clause, whose words become the DM's label. */
export function questionAbout(part: Part, text: string): Doubt {
  const kind = part.doubt?.kind === "amount" ? "amount" : (hangsOn(part) ?? "applies");
  const rest = restOfClause(part);
  const first = part.previous && isOneOf(part.previous, ARTICLES) ? part.previous : part;
  const whole =
    asWords(text.slice(first.start, (rest.at(-1) ?? part).end)) + (part.next?.key === "(" && rest[0] ? ")" : "");
  const reason = rest.some(isModifier) ? "" : asWords(text.slice(rest[0]?.start ?? 0, rest.at(-1)?.end ?? 0));
  const none: Patch = isWord(first.previous) ? {} : { unlabel: [whole] };
  const labelled = (option: Patch): Patch =>
    option.dm ? { ...none, dm: { ...option.dm, label: option.dm.label || reason } } : { ...option, ...none };
  const { options, each } =
    (part.doubt?.kind === "part" ? undefined : part.doubt) ??
    (kind === "amount" ? howMuch(part.gives) : { options: [part.gives, {}], each: undefined });
  return { kind, text: whole, options: options.map(labelled), ...(each && { each: labelled(each) }) };
}

/** Gives each DM, boon and bane that is not certain its question. */
export function questionModifiers(parts: readonly Part[], text: string): void {
  const named = parts.find(({ kind, firm }) => kind === "difficulty" && !firm)?.gives.target;
  for (const part of parts.filter(isModifier)) {
    const qualified = part.doubt?.kind === "part" && (part.firm || part.kind === "mode") && isQualified(part);
    const open = part.doubt?.kind === "amount" || hangsOn(part) || qualified || restatesDifficulty(part, named);
    if (open && part.doubt?.kind !== "number") part.doubt = questionAbout(part, text);
  }
}
