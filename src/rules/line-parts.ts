import { MAX_NUMBER } from "./arguments";
import { DIFFICULTIES, type Difficulty, type Mode } from "./check";
import { Refusal } from "./refusal";
import type { LineDm } from "./terms";

/** `stray` is a number or dice term that fits nothing; `label` is everything from `#` on. */
type Plain = "mut" | "secret" | "word" | "stray" | "space" | "punctuation" | "label";

/** One piece of a typed line, with the text that it came from and the brackets, if any, that it stood in. */
export type Part = { readonly text: string; readonly bracket?: string } & (
  | { readonly type: "mode"; readonly modes: readonly Mode[] }
  | { readonly type: "dm"; readonly dm: LineDm }
  | { readonly type: "target"; readonly target: number; readonly named?: boolean }
  | { readonly type: Plain }
);

const DASHES = String.raw`\-\u2010-\u2015\u2212\u02D7\uFE58\uFE63`;
const DASH = `[${DASHES}]`;
const WORD_END = String.raw`(?![\p{L}\p{N}]|['’_\-]\p{L})`;
const NO_FRACTION = String.raw`(?!(?<=\d)[.,]\d)`;
const NUMBER_END = String.raw`(?![\p{L}\p{N}%])${NO_FRACTION}`;
/** A plus that ends a target rather than starting the next DM. */
const OR_MORE = String.raw`\+(?![\p{N}@])`;
const LAST_PLUS = String.raw`\+(?!\s*(?:[\p{N}@]|${DASH}\d))`;
const VERSUS = String.raw`(?:(?:vs\.?|versus|against|target|difficulty|diff|tn|dc)(?:\s*[:=])?|>=|≥)\s*`;
const UNIT = "(?:second|minute|hour|day|week|month|round)";
/** `1D x 10 minutes`, `1-6 hours` or `1D+2 rounds`, but not the DM of `2d6-1 second try`. */
const TIMEFRAME = String.raw`(?:(?:\d*d\d*|\d+)(?:\s*[x×]\s*\d+)?(?<=\dd?)\s+${UNIT}s?|\d+d?\d*\s*[+${DASHES}]\s*\d+\s+${UNIT}s)${WORD_END}`;

const sticky = (source: string): RegExp => new RegExp(source, "iuy");

function whole(text: string, digits: string, negative: unknown): number {
  const value = Number(digits);
  if (value > MAX_NUMBER) throw new Refusal("tooLarge", { text, max: MAX_NUMBER });
  return negative ? 0 - value : value;
}

function readMode([text, words, boonDice, baneDice]: RegExpExecArray): Part {
  const named = (words?.toLowerCase().match(/boon|bane/g) ?? []) as Mode[];
  return { type: "mode", text, modes: boonDice ? ["boon"] : baneDice ? ["bane"] : named };
}

function readDm([text, minus, digits, path, label = ""]: RegExpExecArray): Part {
  const dm = { value: whole(text, digits ?? "1", minus), label: label.trim() };
  return { type: "dm", text, dm: path ? { ...dm, path } : dm };
}

function readTarget([text, digits]: RegExpExecArray): Part {
  const negative = /\D/.test(digits!);
  return { type: "target", text, target: whole(text, negative ? digits!.slice(1) : digits!, negative) };
}

/** The Cepheus Engine states a difficulty as the DM that gives 8+ the same odds; the same sum turns it back. */
export const cepheusDm = (target: number): number => DIFFICULTIES.average - target;

/** Mongoose writes `Routine (6+)`, and Cepheus `Routine (+2)`. */
function readDifficulty([text, very, name, sign, digits, plus]: RegExpExecArray): Part {
  const target = DIFFICULTIES[very ? "veryDifficult" : (name!.toLowerCase() as Difficulty)];
  if (digits) {
    const number = whole(text, digits, sign && sign !== "+");
    const stated = plus || (!sign && number) ? number : cepheusDm(number);
    if (stated !== target)
      throw new Refusal("twoTargets", { first: `${very ?? ""}${name} (${target}+)`, second: `${stated}+` });
  }
  return { type: "target", text, target, named: true };
}

const SIGNED_WORD = new RegExp(String.raw`\p{L}{2}${DASH}\d`, "u");
const NUMBER_LIKE = new RegExp(
  String.raw`^\P{L}*(?:(?:d|dm|x|boon|bane)?\p{N})|[<>=${DASHES}]\d|^${DASH}?@[\w.]+$|^\+`,
  "iu",
);

const readWord = ([text]: RegExpExecArray): Part => ({ type: NUMBER_LIKE.test(text) ? "stray" : "word", text });

const changesRoll = (part: Part): boolean =>
  part.type === "mode"
    ? part.modes.length > 0
    : part.type === "stray"
      ? SIGNED_WORD.test(part.text)
      : ["dm", "target", "secret"].includes(part.type);

/** `(8+)` and `(boon, DM+1)` are parts. `(1D x 10 minutes, INT)` is label. `(DM-2 if dark)` could be either. */
function readBracket([text]: RegExpExecArray): Part | Part[] {
  const parts = splitLine(text.slice(1, -1));
  if (parts.length && parts.every(({ type }) => type !== "word" && type !== "label")) {
    return parts.map((part) => ({ ...part, bracket: text }));
  }
  if (parts.some(changesRoll)) throw new Refusal("bracket", { text });
  return { type: "word", text };
}

const plain =
  (type: Plain) =>
  ([text]: RegExpExecArray): Part => ({ type, text });

/** Tried in order at each position; the last matches anything. */
const READERS: readonly (readonly [RegExp, (match: RegExpExecArray) => Part | Part[]])[] = [
  [/\s+/y, plain("space")],
  [/#[^]*/y, plain("label")],
  [sticky(String.raw`${TIMEFRAME}|\d+(?:st|nd|rd|th)${WORD_END}|@\w+\[[^\]]*\]`), plain("word")],
  [
    sticky(
      String.raw`(?:(?:2d6?|\+\s*)?((?:boon|bane)+)s?|2d6?|3d6?(?:(kh?2|dl?1?)|(kl2|dh1?)))${WORD_END}${NO_FRACTION}`,
    ),
    readMode,
  ],
  [sticky(String.raw`(\d+)(?:${OR_MORE}|\s+${LAST_PLUS})`), readTarget],
  // A dash that sets off a target or a timeframe, as in `Spot the ambush - 8+`, is no minus sign.
  [sticky(String.raw`(?:${DASH}\s+|—)(?=\d+${LAST_PLUS}|${TIMEFRAME})`), plain("punctuation")],
  [
    sticky(
      String.raw`(?:DMs?(?::|\s+of)?\s*)?(?:(?:\+\s*)?(${DASH})|\+)\s*(?:(\d+)|@(\w+(?:(?:\.|-(?=\p{L}))\w+)*))(?:\s*DM${WORD_END}|${NUMBER_END})(?:\s*\[(?!\[|\d+\+\])([^\]]*)\])?`,
    ),
    readDm,
  ],
  [sticky(String.raw`${VERSUS}(${DASH}?\d+)${NUMBER_END}(?:${OR_MORE})?`), readTarget],
  [sticky(String.raw`${VERSUS}${DASH}\s+\d+(?![\d+])`), plain("stray")],
  [
    sticky(
      String.raw`(?:${VERSUS})?(v(?:ery|\.)?(?:\s*|${DASH})(?=difficult))?(simple|easy|routine|average|difficult|formidable|impossible)${WORD_END}(?:\s*\(\s*(\+|±|${DASH})?\s*(\d+)\s*(\+)?\s*\))?`,
    ),
    readDifficulty,
  ],
  [sticky(`(?:3d6mut|mut|mutantor)${WORD_END}`), plain("mut")],
  [sticky(`secret${WORD_END}`), plain("secret")],
  [/\([^()]*\)|\[[^[\]]*\]/y, readBracket],
  [sticky(String.raw`[,;:!?()[\]"“”'‘’*_/]|\.(?!\d)|${DASH}+(?![\p{N}@])`), plain("punctuation")],
  // A word holds on to a dash and a number, as in `Pilot-2`, which could be a level or a penalty.
  [
    sticky(String.raw`[^](?:[^\s()[\]+#,;:*/>≥${DASHES}]|>(?!=)|(?<=\d),\d|-(?!\d)|${DASH}(?=\d+(?![\d+])))*`),
    readWord,
  ],
];

/** Cuts a typed line into its parts. */
export function splitLine(text: string): Part[] {
  const parts: Part[] = [];
  for (let at = 0; at < text.length;) {
    for (const [pattern, read] of READERS) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      at += match[0].length;
      const found = read(match);
      if (Array.isArray(found)) parts.push(...found);
      else parts.push(found);
      break;
    }
  }
  return parts;
}
