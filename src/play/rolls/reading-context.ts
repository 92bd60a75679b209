import type { Roller } from "../../foundry/rollers";
import { worldVocabulary } from "../../foundry/vocabulary";
import type { ReadingContext } from "../../rules/reading/line";
import { skillNamesOf } from "../../systems";
import { worldRuleset } from "../../systems/ruleset";

/** What a line means in this world, for these rollers: its ruleset, its language, and the skills on their sheets. */
export const readingContext = (rollers: readonly Roller[]): ReadingContext => ({
  difficulties: worldRuleset().difficulties,
  skills: skillNamesOf(rollers),
  vocabulary: worldVocabulary(),
});
