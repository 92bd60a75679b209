import { orRefusal, Refusal } from "../refusal";
import type { Doubt, Reading } from "./doubts";
import { OUTCOMES } from "./english";
import { phrasesOf, type ReadingContext } from "./analysis";
import { isCheck } from "./is-check";

import { parsedCheck, readLine, type ParsedCheck } from "./line";
import { hangsOn, isForLater, questionAbout } from "./modifiers";
import { following, isModifier, isOneOf, isTrait, leadsClause, type Part } from "./part";
import { asWords } from "./tokens";
import { wordingAt } from "./wording";
import { markZones } from "./zones";

/** A check in running prose. Its fields hold what is certain; `reading` also has what would have to be asked. */
export interface FoundCheck extends ParsedCheck {
  readonly start: number;
  readonly end: number;
  readonly reading: Reading;
}

/** No check is without one of these, so the prose that lies far from them need not be read. */
const ANCHOR = /\d(?: ?\+|\)| ?DM\)| or )|\b(?:[Cc]hecks?|[Rr]oll|[Tt]hrow|[Tt]est)\b/g;
/** A full stop before a capital, but not that of "V. Difficult", or an empty line. */
const SENTENCE_END = /(?<!\b[Vv])[.!?]["”’)*]*\s+(?=[^\p{Ll}\d])|\n\s*\n/gu;
const MODIFIER = /DM|[Bb]oon|[Bb]ane|[Aa]dvantage/;
/** How far from an anchor, in characters, its check may begin and its conditions may end. */
const REACH = { back: 150, on: 400 };

/** The stretches of a text that may hold checks: each anchor's sentence, and the next if that speaks of a DM. */
function passagesOf(text: string): { start: number; end: number }[] {
  const passages: { start: number; end: number }[] = [];
  for (const { index } of text.matchAll(ANCHOR)) {
    const last = passages.at(-1);
    if (last && index + REACH.back < last.end) continue;
    const from = Math.max(index - REACH.back, 0);
    const near = text.slice(from, index + REACH.on);
    const ends = [...near.matchAll(SENTENCE_END)].map((match) => from + match.index + match[0].length);
    const start = ends.findLast((at) => at <= index) ?? from;
    const [own = from + near.length, next = from + near.length] = ends.filter((at) => at > index);
    const end = MODIFIER.test(text.slice(own, next)) ? next : own;
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else passages.push({ start, end });
  }
  return passages;
}

const MAX_TRAILING = 60;

/** Whether a modifier after a check may be meant for it, and is no prize for a later roll. */
function mayModify(part: Part): boolean {
  if (!isModifier(part) || (part.everyday && !part.firm)) return false;

  const stated = part.firm || (part.kind === "mode" && /^B/.test(part.text)) || part.bracketed;
  const leads = leadsClause(part) || ["with", "at", "apply"].includes(part.key) || part.previous?.key === "and";
  return !isForLater(part) && ((stated && leads) || hangsOn(part) !== undefined);
}

/** The questions that the words after a check raise: "DM-2 if it is dark", "or 10+ at night". */
function trailingDoubts(wording: readonly Part[], rest: readonly Part[], text: string, target?: number): Doubt[] {
  markZones([...wording, ...rest]);
  return rest.flatMap((part): Doubt | [] => {
    if (part.zone === "outcome") return [];
    if (mayModify(part)) return questionAbout(part, text);
    const other = part.kind === "target" || (part.kind === "difficulty" && part.firm) ? part.gives.target : undefined;
    if (target === undefined || other === undefined || other === target || part.everyday) return [];
    if (isTrait(part.previous) || !following(part, () => true, 3).some(({ kind }) => kind === "if")) return [];
    return { kind: "target", text: asWords(part.text), options: [{ target }, { target: other }] };
  });
}

function checksIn(text: string, offset: number, context: ReadingContext): FoundCheck[] {
  const wordings: Part[][] = [];
  // In prose a hash numbers something or begins a heading, and never a label.
  let [part] = phrasesOf(text.replaceAll("#", " "), context).parts;
  while (part) {
    const wording = wordingAt(part);
    const found = isCheck(wording);
    if (found) wordings.push(wording);
    part = found ? wording.at(-1)?.next : part.next;
  }
  return wordings.flatMap((wording, at) => {
    const [first, last] = [wording[0], wording.at(-1)];
    if (!first || !last) return [];
    const read = orRefusal(() => readLine(text.slice(first.start, last.end), "2d", context));
    if (read instanceof Refusal || read.line.dms.some(({ path }) => path)) return [];
    // "A Systems check" is a check only if a target says so.
    if (read.line.target === undefined && read.doubts.some(({ kind }) => kind === "skill")) return [];
    const goesOn = (next: Part): boolean => next !== wordings[at + 1]?.[0] && !isOneOf(next, OUTCOMES);
    const rest = following(last, goesOn, MAX_TRAILING);
    const doubts = [...read.doubts, ...trailingDoubts(wording, rest, text, read.line.target)];
    const reading = { line: read.line, doubts };
    return { ...parsedCheck(read.line), start: offset + first.start, end: offset + last.end, reading };
  });
}

/** Each check in running prose, in order, with the place of its wording. Other packages' links are passed over. */
export function findChecks(text: string, context: ReadingContext = {}): FoundCheck[] {
  if (typeof text !== "string") throw new TypeError('The text must be a string, such as "Make a Recon 8+ check."');
  return passagesOf(text).flatMap(({ start, end }) => checksIn(text.slice(start, end), start, context));
}
