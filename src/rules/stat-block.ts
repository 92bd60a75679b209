// Reads a stat line from text: `789A87 Pilot-2, Vacc Suit 0`, `STR 7 DEX 9 …`, or a whole block pasted from a book.
import { Refusal } from "./refusal";
import { fullSkillKey } from "./skill-match";
import { CHARACTERISTICS, isKnownSkill } from "./skills";
import type { Amount, CharacteristicStat, SkillStat, StatLine } from "./stat-line";

/** The most characters of text that are read. */
const MAX_LENGTH = 5000;

/** The most words in a skill's name. */
const MAX_WORDS = 4;

const LONG_NAMES: Readonly<Record<string, string>> = {
  "psionic strength": "PSI",
  strength: "STR",
  dexterity: "DEX",
  endurance: "END",
  intellect: "INT",
  intelligence: "INT",
  education: "EDU",
  "social standing": "SOC",
  social: "SOC",
};

const NAME = [...Object.keys(LONG_NAMES), ...CHARACTERISTICS].join("|");
const PATH = String.raw`@[\w.-]*\w`;
const pattern = (source: string): RegExp => new RegExp(source, "giu");

/** Names in a row, over their scores: `STR DEX END⏎7 9 8`. */
const TABLE = pattern(String.raw`\b((?:(?:${NAME})[ |]+)+(?:${NAME}))\b[ |\n-]+((?:(?:\d\d?|[A-F])\b[ |]*){2,})`);

/** `STR 7`, `Dexterity: A`, `INT 9 (+1)`, `EDU +1`, `SOC DM 0`, `END @end`. Not one in brackets, as in `Athletics (strength 1)`. */
const CHARACTERISTIC = pattern(
  String.raw`(?<![\p{L}@.]|\([^()\n]*)(${NAME})[\s:=|]*(?:(score|DM)[ :]*)?` +
    String.raw`([+-]?\d+(?!\w)|\b[A-F]\b|${PATH})(?: ?[(/] ?(?:DM ?)?[+-]?\d ?\)?| [+-]\d\b)?`,
);

/** Six scores as hexadecimal digits, and perhaps PSI: `789A87`, `789A87-9`. Not a sum of money. */
const UPP = pattern(String.raw`(?<![\w@.]|Cr\.? )((?=[A-F]*\d)[\dA-F]{5,7})(?:-([\dA-F]))?(?!\w| (?:Cr|credits)\b)`);

/** `STR-7`, where the hyphen cannot be a minus sign. In such a text none of them is. */
const HYPHENATED = pattern(String.raw`\b(?:${NAME})-(?:[4-9A-F]|1\d)\b`);

/** The rest of a line that lists something other than skills: `Equipment: Cloth 8, Computer 2`. */
const OTHER_LIST =
  /(?:\b(?:equipment|weapons|armou?r|gear|possessions|traits|attacks) ?:|^ ?(?:equipment|weapons|armou?r)\b)(?:(?!skills).)*/gim;

/** A skill and its level: `Pilot-2`, `Gun Combat (slug) 1`, `Recon @skills.recon`. A penalty is `Recon DM-1`. */
const SKILL = pattern(
  String.raw`(?<![\p{L}'/-])(\p{L}[\p{L}\s'/-]*?)\s*(?:\(([^()]*)\))?` +
    String.raw`(?:\sDM\s?|\s?[:=-]\s?|\s|(?<=\))|(?=[\d+]))([+-]?\d\d?(?!\w|[.,]\d)|${PATH}|untrained\b)`,
);

/** Specialities with their own levels: `Electronics (comms 1, sensors 2)`. */
const LEVELS_IN_BRACKETS = /(?<![\p{L} ])([\p{L} ]+)\(((?:[^(),\d]+\d,?)+)\)/gu;

/** Words that have a number after them in stat blocks, but are no skills. */
const NOT_A_SKILL = /\b(?:age|terms?|rank|tl|hits|speed|armou?r|level|page|cr|mcr|x|dm|protection|damage|range)$/i;

const amountOf = (text: string): Amount =>
  text.startsWith("@") ? text : /^[a-f]$/i.test(text) ? parseInt(text, 16) : Number(text) + 0;

/** Adds an entry, unless the text has already said something else of it: it may hold two characters. */
function add<T>(entries: Record<string, T>, key: string, name: string, entry: T, gist: (entry: T) => unknown): void {
  if (Object.hasOwn(entries, key) && gist(entries[key]!) !== gist(entry)) throw new Refusal("statTwice", { name });
  entries[key] = entry;
}

/** The characteristics in a text, and the text without them. */
function takeCharacteristics(text: string): [Record<string, CharacteristicStat>, string] {
  const found: Record<string, CharacteristicStat> = {};
  const take = (name: string, value: string, kind: CharacteristicStat["kind"] = "score"): string => {
    const code = LONG_NAMES[name.toLowerCase()] ?? name.toUpperCase();
    add(found, code, code, { kind, value: amountOf(value) }, (stat) => stat.kind + stat.value);
    return " ";
  };
  const hyphenated = text.search(HYPHENATED) >= 0;
  const rest = (hyphenated ? text.replace(pattern(String.raw`\b(${NAME})-`), "$1 ") : text)
    .replace(TABLE, (whole, heads: string, row: string) => {
      const [names, scores] = [heads.match(pattern(NAME))!, row.match(/\w+/g)!];
      if (names.length !== scores.length) throw new Refusal("statUnclear", { text: whole.trim() });
      return names.map((name, at) => take(name, scores[at]!)).join("");
    })
    .replace(CHARACTERISTIC, (whole, name: string, said: string | undefined, value: string) => {
      // As in "of little education: a drifter".
      if (value === "a") return whole;
      const isDm = said ? said.toLowerCase() === "dm" : /^[+@-]/.test(value);
      return take(name, value, isDm ? "dm" : "score");
    })
    .replace(UPP, (whole, upp: string, psi: string | undefined) => {
      const digits = upp + (psi ?? "");
      if (upp.length < 6 || digits.length > 7) throw new Refusal("statUnclear", { text: whole });
      digits.split("").forEach((digit, at) => take(CHARACTERISTICS[at]!, digit));
      return ",";
    });
  return [found, rest];
}

/** The longest known skill that some words end with. Books run a name, a career and the first skill together. */
function knownSkillIn(text: string): string | undefined {
  const words = text.trim().split(/\s+/).slice(-MAX_WORDS);
  return words.map((_, at) => words.slice(at).join(" ")).find(isKnownSkill);
}

/** A table's own skill: the last line of the words before a level, if that could be a name. */
function ownSkillIn(text: string): string | undefined {
  const name = text.replace(/^[^]*(?:\n|\bskills?\b)/i, "").trim();
  return name.length > 1 && name.split(" ").length <= MAX_WORDS && !NOT_A_SKILL.test(name) ? name : undefined;
}

function skillsIn(text: string): Record<string, SkillStat> {
  const found: Record<string, SkillStat> = {};
  const rest = text
    .replace(OTHER_LIST, "")
    .replace(LEVELS_IN_BRACKETS, (whole, words: string, list: string) =>
      knownSkillIn(words) ? list.replace(/\s?([^,\d]+?)[\s-]*(\d)/g, `${words}($1) $2`) : whole,
    )
    .replace(SKILL, (whole, words: string, speciality: string | undefined, level: string) => {
      const skill = knownSkillIn(words) ?? ownSkillIn(words);
      if (!skill) return whole;
      for (const each of speciality?.split(",") ?? [""]) {
        const name = each.trim() ? `${skill} (${each.trim().replace(/\s+/g, " ")})` : skill;
        const stat = { name, level: /^u/i.test(level) ? null : amountOf(level) };
        add(found, fullSkillKey(name), name, stat, (other) => other.level);
      }
      return "✓";
    });
  // A skill that stands in the list with no level would otherwise count as untrained.
  const items = rest.split(/[,;\n]|skills?:/i).map((item) => item.trim());
  const bare = items.find((item, at) => isKnownSkill(item) && [items[at - 1], items[at + 1]].includes("✓"));
  if (bare) throw new Refusal("statNoLevel", { name: bare });
  return found;
}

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
