// Finds the skills in a stat block.
import { Refusal } from "../refusal";
import { fullSkillKey } from "../skill-match";
import { isKnownSkill } from "../skills";
import type { SkillStat } from "../stat-line";
import { add, amountOf, PATH, pattern } from "./values";

/** The most words in a skill's name. */
const MAX_WORDS = 4;

/** The rest of a line that lists something other than skills: `Equipment: Cloth 8, Computer 2`. */
const OTHER_LIST =
  /(?:\b(?:equipment|weapons|armou?r|gear|possessions|traits|attacks) ?:|^ ?(?:equipment|weapons|armou?r)\b)(?:(?!skills).)*/gim;

/** A skill and its level: `Pilot-2`, `Gun Combat (slug) 1`, `Recon @skills.recon`. A penalty is `Recon DM-1`. */
const SKILL = pattern(
  String.raw`(?<![\p{L}'/-])(\p{L}[\p{L}\s'/-]{0,80}?)\s*(?:\(([^()]*)\))?` +
    String.raw`(?:\s(?:DM|level-?)\s?|\s?[:=/-]\s?|\s|(?<=\))|(?=[\d+]))([+-]?\d\d?(?!\w|[.,]\d)|${PATH}|untrained\b)`,
);

/** Specialities with their own levels: `Electronics (comms 1, sensors 2)`. */
const LEVELS_IN_BRACKETS = /(?<![\p{L} ])([\p{L} ]+)\(((?:[^(),\d]+\d,?)+)\)/gu;

/** A level in brackets, `Recon (1)`, or a speciality after a colon, `Gun Combat: Slug 1`. */
const OTHER_FORMS = /(?<![\p{L} ])([\p{L} ]+)(?:\((\d)\)|: (\p{L}[\p{L} -]*?)(?=[ -]\d))/gu;

/** Words that have a number after them in stat blocks, but are no skills. */
const NOT_A_SKILL = /\b(?:age|terms?|rank|tl|hits|speed|armou?r|level|page|cr|mcr|x|dm|protection|damage|range|upp)$/i;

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

/** The text with each skill as a name, perhaps a speciality, and then its level, and with no other lists. */
const plainForms = (text: string): string =>
  text
    .replace(OTHER_LIST, "")
    .replace(OTHER_FORMS, (whole, words: string, level?: string, speciality?: string) =>
      knownSkillIn(words) ? `${words.trimEnd()} ${level ?? `(${speciality})`}` : whole,
    )
    .replace(LEVELS_IN_BRACKETS, (whole, words: string, list: string) =>
      knownSkillIn(words) ? list.replace(/\s?([^,\d]+?)[\s-]*(\d)/g, `${words}($1) $2`) : whole,
    );

/** Stands in a text for a skill that has been read. */
const TAKEN = "✓";

/** A skill that stands in the list with no level that can be read is refused, or it would count as untrained. */
function assertNoneLeft(rest: string): void {
  const items = rest.split(/[,;\n]|skills?:/i).map((item) => item.replace(/[\d.\s+-]+$/, "").trim());
  const left = items.find((item, at) => isKnownSkill(item) && [items[at - 1], items[at + 1]].includes(TAKEN));
  if (left) throw new Refusal("statNoLevel", { name: left });
}

/** The skills in a text that holds no characteristics, by `fullSkillKey`. */
export function skillsIn(block: string): Record<string, SkillStat> {
  const text = plainForms(block);
  const found: Record<string, SkillStat> = {};
  let rest = "";
  let end = 0;
  for (const { 0: whole, 1: words = "", 2: speciality = "", 3: level = "", index } of text.matchAll(SKILL)) {
    const before = text.slice(end, index);
    // A number in prose, as in "owns 2 dogs" or "Human 34", makes no skill of the words before it.
    const isProse = /\d\d/.test(level) || /^ \p{Ll}/u.test(text.slice(index + whole.length));
    const own = isProse ? undefined : ownSkillIn(words);
    // An item of the list is a name from its first word on: Ancient Language is not Language.
    const isItem = end > 0 && /^[,;]\s?$/.test(before) && !/\n|^and /.test(words);
    const skill = isItem ? (own ?? knownSkillIn(words)) : (knownSkillIn(words) ?? own);
    if (!skill) continue;
    for (const each of speciality.split(",")) {
      const name = each.trim() ? `${skill} (${each.trim().replace(/\s+/g, " ")})` : skill;
      const stat = { name, level: /^u/i.test(level) ? null : amountOf(level) };
      add(found, fullSkillKey(name), name, stat, (other) => other.level);
    }
    rest += before + TAKEN;
    end = index + whole.length;
  }
  assertNoneLeft(rest + text.slice(end));
  return found;
}
