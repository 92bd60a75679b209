// Reads what a user has given when asked for the values that a stat line lacks.
import { orRefusal, Refusal } from "../refusal";
import type { ValueGap } from "../sheet";
import { fullSkillKey } from "../skill-match";
import { BLANK_STAT_LINE, type StatLine } from "../stat-line";
import { readCharacteristic, readLevel, readStatBlock } from ".";

/** The field for one missing value. */
export interface Answer {
  readonly gap: ValueGap;
  readonly text: string;
  /** The roller lacks the skill. */
  readonly untrained: boolean;
}

function readValue({ gap: { trait, name }, text, untrained }: Answer): StatLine {
  if (trait === "skill") {
    const level = untrained ? null : readLevel(text);
    return { ...BLANK_STAT_LINE, skills: { [fullSkillKey(name)]: { name, level } } };
  }
  return { ...BLANK_STAT_LINE, characteristics: { [name.toUpperCase()]: readCharacteristic(text) } };
}

/** A field holds its value, or a stat block that was pasted there. `Recon 2` alone says nothing of other skills. */
function readAnswer(answer: Answer): StatLine {
  const value = orRefusal(() => readValue(answer));
  if (!(value instanceof Refusal)) return value;
  const block = orRefusal(() => readStatBlock(answer.text));
  if (block instanceof Refusal) throw value;
  const count = Object.keys({ ...block.characteristics, ...block.skills }).length;
  return { ...block, allSkills: block.allSkills && count > 1 };
}

/** All that the fields and a pasted stat block say, the fields last. Refuses if they are all blank. */
export function readAnswers(answers: readonly Answer[], pasted: string): StatLine {
  const given = answers.filter(({ text, untrained }) => untrained || text.trim()).map(readAnswer);
  if (pasted.trim()) given.unshift(readStatBlock(pasted));
  if (!given.length) throw new Refusal("statBlank");
  return given.reduce((all, next) => ({
    characteristics: { ...all.characteristics, ...next.characteristics },
    skills: { ...all.skills, ...next.skills },
    allSkills: all.allSkills || next.allSkills,
  }));
}
