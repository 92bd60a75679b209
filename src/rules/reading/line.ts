import { MAX_NUMBER } from "../arguments";
import { sumDms, type Dm, type Mode } from "../check";
import { Refusal } from "../refusal";
import { assertDmSum, resolveDms } from "../terms";
import type { Timeframe } from "../timeframe";
import { isOf2D, judged, phrasesOf, saysMutantor, type Analysis, type ReadingContext } from "./analysis";
import { apply, certain, type Doubt, type Draft, type Line, type Patch, type Reading } from "./doubts";
import { labelOf } from "./label";
import { after, before } from "./neighbours";
import { isTarget, isTrait, NOTHING, type Part } from "./part";
import { questionSecrecy, saysSecret } from "./secrecy";
import { isUnknownSkill, questionSkill } from "./spelling";
import { tidy } from "./tokens";
import { readVariants } from "./variants";

export type { ReadingContext };

/** The most characters in a line. */
export const MAX_LINE = 1000;

/** The commands that roll, and that journal links may name. */
export const ROLL_COMMANDS = ["2d", "boon", "bane", "mut"] as const;
export type Command = (typeof ROLL_COMMANDS)[number] | "ask" | "odds";

/** A check as the library gives it. */
export interface ParsedCheck {
  readonly mode: Mode;
  /** The sum of `dms`. */
  readonly dm: number;
  readonly dms: readonly Dm[];
  readonly target: number | undefined;
  readonly label: string;
  /** As written. Several mean the best of them. */
  readonly skills: readonly string[];
  /** As codes, such as `DEX`. Several mean the best of them. */
  readonly characteristics: readonly string[];
  readonly timeframe: Timeframe | undefined;
  /** The steps by which the timeframe is moved: negative is faster. */
  readonly pace: number;
}

/** twodsix's link, `@SkillRoll[Medic/EDU 10+]`, holds a check as it would be typed. */
const SKILL_LINK = /@SkillRoll\[([^[\]]*)\]/gi;
/** What `tidy` or `SKILL_LINK` could change. */
const PASTED = /[^ -~]|@S/i;

/** A line without what pasting brings along. A label after the hash stays as it was typed. */
export function cleanLine(typed: string): string {
  if (typeof typed !== "string") throw new TypeError('The text must be a string, such as "boon +1 8+".');
  if (typed.length > MAX_LINE) throw new Refusal("tooLong", { max: MAX_LINE });

  return PASTED.test(typed) ? typed.replace(/^[^#]+/, (head) => tidy(head).replace(SKILL_LINK, "$1 ")) : typed;
}

const isTooLarge = ({ dm, target }: Patch): boolean => Math.abs(dm?.value ?? target ?? 0) > MAX_NUMBER;

const asksSecrecy = (part: Part): boolean =>
  part.kind === "secret" ||
  (part.kind === "word" && saysSecret(part) && before(part) === "open" && after(part) === "open");

/** Refuses what no answer to a question could put right. */
function assertReadable(parts: readonly Part[], command: Command, mutantor: boolean): void {
  if (mutantor && !["mut", "ask", "odds"].includes(command)) throw new Refusal("mutNeedsMut");
  if (command !== "ask" && parts.some(asksSecrecy)) throw new Refusal("secretNeedsAsk");
  let timeframes = 0;
  for (const part of parts) {
    const { kind, text, gives, doubt } = part;
    if (mutantor && isOf2D(part)) throw new Refusal("notMutantor", { text });
    if (kind === "stray") throw new Refusal("stray", { text });
    if (gives.timeframe && ++timeframes > 1) throw new Refusal("unclear", { text });
    if (isTooLarge(gives) || doubt?.options.some(isTooLarge)) throw new Refusal("tooLarge", { text, max: MAX_NUMBER });
  }
}

/** The doubts of single parts, less what the line's own target settles. */
function doubtsOf(parts: readonly Part[], { target }: Line): Doubt[] {
  const doubts: Doubt[] = [];
  for (const { doubt } of parts) {
    if (!doubt) continue;
    if (target === undefined) doubts.push(doubt);
    // Beside a target, a bare number is no second one.
    else if (doubt.kind === "number")
      doubts.push({ ...doubt, options: doubt.options.filter((option) => option.target === undefined) });
    // `Avrage (8+)` needs no question, and nor does `Simple 4+` under a ruleset that has no Simple.
    else if (doubt.kind !== "difficulty" && !(doubt.kind === "spelling" && doubt.options[0]?.target === target))
      doubts.push(doubt);
  }
  return doubts;
}

/** What the phrases of a line come to. */
export function readPhrases(phrases: Analysis, command: Command): Reading {
  const analysis = judged(phrases, command === "mut");
  const { text, parts } = analysis;
  const mutantor = command === "mut" || saysMutantor(analysis);
  assertReadable(parts, command, mutantor);

  const line: Draft = {
    game: mutantor ? "mutantor" : "traveller",
    mode: command === "boon" || command === "bane" ? command : "normal",
    cancelled: false,
    dms: [],
    target: undefined,
    label: labelOf(parts, text),
    secret: false,
  };
  for (const part of parts) {
    if (part.gives !== NOTHING && !part.doubt && !isTrait(part) && !isTarget(part)) apply(line, part.gives);
  }
  assertDmSum(line.dms);
  const { certain: stated, doubt } = readVariants(parts, text);
  const unknown = stated.skills?.filter((skill) => isUnknownSkill(skill, analysis)) ?? [];
  apply(
    line,
    unknown.length ? { ...stated, skills: stated.skills?.filter((skill) => !unknown.includes(skill)) ?? [] } : stated,
  );

  const doubts = doubtsOf(parts, line);
  if (doubt) doubts.push(doubt);
  for (const skill of unknown) doubts.push(questionSkill(skill, analysis));
  if (command === "ask") doubts.push(...questionSecrecy(analysis, { line, doubts }));
  return { line, doubts };
}

/** Reads what follows a command, such as `bane DM-1 Recon 10+` after `/ask`, into what is certain and what is not. */
export const readLine = (text: string, command: Command = "2d", context: ReadingContext = {}): Reading =>
  readPhrases(phrasesOf(cleanLine(text), context), command);

/** Reads a line where nobody can be asked, so that a doubt is a refusal. */
export const parseLine = (text: string, command?: Command, context?: ReadingContext): Line =>
  certain(readLine(text, command, context));

/** A line as the library gives it, with each `@path` DM looked up in `data`. */
export function parsedCheck(line: Line, data?: object): ParsedCheck {
  const { mode, target, label, skills = [], characteristics = [], timeframe, pace = 0 } = line;
  const dms = resolveDms(line.dms, data);
  return { mode, dm: sumDms(dms), dms, target, label, skills, characteristics, timeframe, pace };
}

/** Reads a check as typed after `/2d`, such as `boon Recon (INT) difficult`. `data` answers `@path` DMs. */
export const parseCheck = (text: string, data?: object, context?: ReadingContext): ParsedCheck =>
  parsedCheck(parseLine(text, "2d", context), data);
