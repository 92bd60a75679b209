// Reads a stat line from text: `789A87 Pilot-2, Vacc Suit 0`, `STR 7 DEX 9 …`, or a whole block pasted from a book.
import { Refusal } from "../refusal";
import type { Amount, CharacteristicStat, StatLine } from "../stat-line";
import { takeCharacteristics } from "./characteristics";
import { skillsIn } from "./skills";
import { amountOf, PATH } from "./values";

/** The most characters of text that are read. */
const MAX_LENGTH = 5000;

/** A text with plain dashes, quotes and spaces, no Markdown, and words joined that a line break had split. */
const cleaned = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replaceAll("’", "'")
    .replace(/[*\p{Cf}]/gu, "")
    .replace(/\s+/g, (space) => (/[\r\n]/.test(space) ? "\n" : " "))
    .replace(/(?<=\p{L})-\n(?=\p{Ll})/gu, "");

/**
 * The stat line in a text. Names, careers, equipment and the like are passed over. Its skills are taken for the whole
 * list, unless the text ends in "…". Refuses a text that holds nothing, or that could be read two ways.
 */
export function readStatBlock(text: string): StatLine {
  if (text.length > MAX_LENGTH) throw new Refusal("tooLong", { max: MAX_LENGTH });
  const clean = cleaned(text);
  const [characteristics, rest] = takeCharacteristics(clean);
  const skills = skillsIn(rest);
  const hasSkills = Object.keys(skills).length > 0;
  if (!hasSkills && !Object.keys(characteristics).length) throw new Refusal("statEmpty");
  return { characteristics, skills, allSkills: hasSkills && !/\.\.\.\s?$/.test(clean) };
}

/** One value, without the space that may follow its sign. */
const cleanedValue = (text: string): string =>
  cleaned(text)
    .replace(/(?<=^\s?(?:DM ?)?[+-]) /i, "")
    .trim();

/** A skill's level as a user types it: a whole number or an `@` path. */
export function readLevel(text: string): Amount {
  const clean = cleanedValue(text).replace(/^DM ?/i, "");
  if (!new RegExp(String.raw`^(?:[+-]?\d\d?|${PATH})$`).test(clean)) throw new Refusal("statAmount", { text });
  return amountOf(clean);
}

/** A characteristic as a user types it. `9`, `A`, `9 (+1)` and `score @dex` are scores; `+1` and `@dex` are DMs. */
export function readCharacteristic(text: string): CharacteristicStat {
  const clean = cleanedValue(text).replace(/^a$/, "A");
  const [{ STR: stat, ...others }, rest] = takeCharacteristics(`STR ${clean}`);
  if (!stat || rest.trim() || Object.keys(others).length) throw new Refusal("statAmount", { text });
  return stat;
}
