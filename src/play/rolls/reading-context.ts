import type { Roller } from "../../foundry/rollers";
import { worldVocabulary } from "../../foundry/vocabulary";
import type { ReadingContext } from "../../rules/reading/line";
import { skillNamesOf } from "../../systems";
import { worldRuleset } from "../../systems/ruleset";

/** The reader prepares each list of skills once, and knows it again by identity, so an unchanged list is handed back. */
let lastSkills: readonly string[] = [];

/** What text is read by in this world: its ruleset's difficulties, its language, and the skills on these rollers' sheets. */
export function readingContext(rollers: readonly Roller[]): ReadingContext {
  const skills = skillNamesOf(rollers);
  if (String(skills) !== String(lastSkills)) lastSkills = skills;
  return { difficulties: worldRuleset().difficulties, skills: lastSkills, vocabulary: worldVocabulary() };
}
