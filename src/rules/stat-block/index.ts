// Reads a stat line from text: `789A87 Pilot-2, Vacc Suit 0`, `STR 7 DEX 9 …`, or a whole block pasted from a book.
import { Refusal } from "../refusal";
import type { Amount, StatLine } from "../stat-line";
import { takeCharacteristics } from "./characteristics";
import { skillsIn } from "./skills";
import { amountOf, PATH } from "./values";

/** The most characters of text that are read. */
const MAX_LENGTH = 5000;

/**
 * The stat line in a text. Names, careers, equipment and the like are passed over. Its skills are taken for the whole
 * list, unless the text ends in "…". Refuses a text that holds nothing, or that could be read two ways.
 */
export function readStatBlock(text: string): StatLine {
  if (text.length > MAX_LENGTH) throw new Refusal("tooLong", { max: MAX_LENGTH });
  const clean = text
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replaceAll("’", "'")
    .replace(/[*\p{Cf}]/gu, "")
    .replace(/\s+/g, (space) => (/[\r\n]/.test(space) ? "\n" : " "))
    .replace(/(?<=\p{L})-\n(?=\p{Ll})/gu, "");
  const [characteristics, rest] = takeCharacteristics(clean);
  const skills = skillsIn(rest);
  const hasSkills = Object.keys(skills).length > 0;
  if (!hasSkills && !Object.keys(characteristics).length) throw new Refusal("statEmpty");
  return { characteristics, skills, allSkills: hasSkills && !/\.\.\.\s?$/.test(clean) };
}

/** One value as a user types it: a whole number or an `@` path. */
export function readAmount(text: string): Amount {
  const clean = text
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/^\s*(?:DM\s*)?([+-]?)\s*/i, "$1")
    .trim();
  if (!new RegExp(String.raw`^(?:[+-]?\d\d?|${PATH})$`).test(clean)) throw new Refusal("statAmount", { text });
  return amountOf(clean);
}
