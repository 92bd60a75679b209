import { MAX_NUMBER } from "../arguments";
import { DIFFICULTIES, sumDms, type Dm, type Mode } from "../check";
import { Refusal } from "../refusal";
import { assertDmSum, resolveDms } from "../terms";
import type { Timeframe } from "../timeframe";
import type { Difficulties } from "./cursor";
import { certain, patched, type Doubt, type Line, type Patch, type Reading } from "./doubts";
import { partsOf } from "./grammar";
import { labelOf } from "./label";
import { lexiconOf, namedTokens, type Vocabulary } from "./lexicon";
import { questionModifiers } from "./modifiers";
import { after, before } from "./neighbours";
import { demote, isTarget, isTrait, isWord, type Part } from "./part";
import { questionSecrecy, saysSecret } from "./secrecy";
import { isSlipOf, questionWords } from "./spelling";
import { decideStanding } from "./standing";
import { tidy, type Token } from "./tokens";
import { readVariants } from "./variants";
import { markZones } from "./zones";

export const MAX_LINE = 1000;

/** The commands that roll, and that journal links may name. */
export const ROLL_COMMANDS = ["2d", "boon", "bane", "mut"] as const;
export type Command = (typeof ROLL_COMMANDS)[number] | "ask" | "odds";

/** What the meaning of a line depends on, beyond English and the games' own names. */
export interface ReadingContext {
  /** The ruleset's difficulties. Mongoose's are the default. */
  readonly difficulties?: Difficulties | undefined;
  /** The skills on the rollers' sheets. */
  readonly skills?: readonly string[] | undefined;
  /** The words of the world's language. */
  readonly vocabulary?: Vocabulary | undefined;
}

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

/** A line's parts, each with its standing decided. */
export interface Analysis {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly parts: readonly Part[];
  readonly mutantor: boolean;
}

/** twodsix's link, `@SkillRoll[Medic/EDU 10+]{First aid}`, holds a check as it is typed. */
const SKILL_LINK = /@SkillRoll\[([^[\]]*)\]/gi;

function cleaned(typed: string): string {
  if (typeof typed !== "string") throw new TypeError('The text must be a string, such as "boon +1 8+".');
  if (typed.length > MAX_LINE) throw new Refusal("tooLong", { max: MAX_LINE });
  return /[^ -?A-~]/.test(typed) ? typed.replace(/^[^#]+/, (head) => tidy(head).replace(SKILL_LINK, "$1 ")) : typed;
}

const TRAVELLER_ONLY = ["skill", "characteristic", "pace"];

/** Takes a line through the stages of reading: tokens, phrases, zones, standing, and questions. */
export function analyse(typed: string, command: Command, context: ReadingContext): Analysis {
  const { difficulties = DIFFICULTIES, vocabulary, skills } = context;
  const text = cleaned(typed);
  const lexicon = lexiconOf(vocabulary, skills);
  const tokens = namedTokens(text, lexicon);
  let parts = partsOf(text, tokens, difficulties);
  const mutantor = command === "mut" || parts.some(({ kind }) => kind === "mut");
  if (mutantor) {
    const unnamed = tokens.map(({ name, ...token }) =>
      !name || TRAVELLER_ONLY.includes(name.kind) ? token : { ...token, name },
    );
    parts = partsOf(text, unnamed, difficulties);
  }
  const unknown = parts.filter(isWord);
  markZones(parts);
  decideStanding(parts);
  questionModifiers(parts, text);
  if (!mutantor) questionWords(unknown, text, lexicon, difficulties);
  else parts.filter(isOnlyWordsToMutantor).forEach(demote);
  return { text, tokens, parts, mutantor };
}

const isModeOrDifficulty = ({ kind }: Part): boolean => kind === "mode" || kind === "dice" || kind === "difficulty";

const isOnlyWordsToMutantor = (part: Part): boolean =>
  part.kind === "timeframe" || (isModeOrDifficulty(part) && part.doubt?.kind === "part");

const isTooLarge = ({ dm, target }: Patch): boolean => Math.abs(dm?.value ?? target ?? 0) > MAX_NUMBER;

/** Refuses what no answer to a question could put right. */
function assertReadable({ parts, mutantor }: Analysis, command: Command): void {
  if (mutantor && !["mut", "ask", "odds"].includes(command)) throw new Refusal("mutNeedsMut");
  const [, secondTime] = parts.filter(({ kind }) => kind === "timeframe");
  if (secondTime) throw new Refusal("unclear", { text: secondTime.text });
  for (const part of parts) {
    const { kind, text, gives, doubt } = part;
    const alone = (): boolean => before(part) === "open" && after(part) === "open";
    if (command !== "ask" && (kind === "secret" || (kind === "word" && saysSecret(part) && alone()))) {
      throw new Refusal("secretNeedsAsk");
    }
    if (mutantor && isModeOrDifficulty(part)) throw new Refusal("notMutantor", { text });
    if (kind === "stray") throw new Refusal("stray", { text });
    if (isTooLarge(gives) || (doubt?.kind !== "amount" && doubt?.options.some(isTooLarge))) {
      throw new Refusal("tooLarge", { text, max: MAX_NUMBER });
    }
  }
}

/** The doubts of single parts. Numbers that turn out to be a DM or a target leave the label. */
function doubtsOf(parts: readonly Part[], hasTarget: boolean): Doubt[] {
  return parts.flatMap(({ kind, doubt }) => {
    // A number beside it says what a difficulty that the ruleset lacks stands for.
    if (!doubt || (doubt.kind === "difficulty" && hasTarget)) return [];
    if (!["number", "part", "under"].includes(doubt.kind) || kind === "skill" || kind === "characteristic")
      return doubt;
    const unlabel = [doubt.text.replace(/^\p{L}+(?=-\d)/u, "")];
    const options = doubt.options
      .filter(({ target }) => !hasTarget || target === undefined || doubt.kind === "under")
      .map((option) => (Object.keys(option).length ? { ...option, unlabel } : option));
    return { ...doubt, options };
  });
}

/** The parts of what follows the hash. */
function labelParts({ text, tokens, parts }: Analysis, { difficulties = DIFFICULTIES }: ReadingContext): Part[] {
  const last = parts.at(-1);
  const inLabel = last?.kind === "label" ? tokens.filter(({ start }) => start > last.start) : [];
  return partsOf(text, inLabel, difficulties);
}

/** Reads what follows a command, such as `bane DM-1 Recon 10+` after `/ask`, into what is certain and what is not. */
export function readLine(typed: string, command: Command = "2d", context: ReadingContext = {}): Reading {
  const analysis = analyse(typed, command, context);
  const { text, tokens, parts, mutantor } = analysis;
  assertReadable(analysis, command);

  const label = labelOf(parts, text);
  const variants = readVariants(parts, text);
  const others = parts.filter((part) => !part.doubt && !isTrait(part) && !isTarget(part)).map(({ gives }) => gives);
  const mode = command === "boon" || command === "bane" ? command : "normal";
  const blank: Line = {
    game: mutantor ? "mutantor" : "traveller",
    mode,
    dms: [],
    target: undefined,
    label,
    secret: false,
  };
  const line = patched(blank, [variants.certain, ...others]);
  assertDmSum(line.dms);

  const doubts = doubtsOf(parts, line.target !== undefined);
  if (variants.doubt) doubts.push(variants.doubt);
  if (parts.length === 1 && label.toLowerCase() !== "help" && isSlipOf(label.toLowerCase(), "help")) {
    doubts.push({ kind: "spelling", text: label, options: [{ help: true }, {}] });
  }
  const hasTarget = [line, ...doubts.flatMap(({ options }) => options)].some(({ target }) => target !== undefined);
  if (line.secret && !hasTarget) throw new Refusal("secretNeedsTarget");
  if (command === "ask" && !line.secret) {
    doubts.push(...questionSecrecy(text, tokens, labelParts(analysis, context), hasTarget));
  }
  return { line, doubts };
}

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
