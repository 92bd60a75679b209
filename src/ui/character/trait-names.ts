// The names that drop-downs offer when a check or a standing DM is not for one sheet alone.
import type { Roller } from "../../foundry/rollers";
import { orRefusal, Refusal } from "../../rules/refusal";
import { fullSkillKey } from "../../rules/skill-match";
import { CHARACTERISTICS, SKILLS } from "../../rules/skills";
import { characterOf } from "../../systems";

/** The skills and characteristics on these rollers' sheets, and those that the games have. */
export function traitNames(rollers: readonly Roller[]): { skills: string[]; characteristics: string[] } {
  const sheets = rollers.flatMap((roller) => {
    const character = orRefusal(() => characterOf(roller));
    return character instanceof Refusal ? [] : character;
  });
  const skills = sheets.flatMap((sheet) => sheet.skills.filter(({ hidden }) => !hidden).map(({ name }) => name));
  const codes = sheets.flatMap((sheet) =>
    sheet.characteristics.filter(({ hidden }) => !hidden).map(({ code }) => code),
  );
  // Of two names for one skill, the later is kept, which is the sheet's.
  const byKey = new Map([...SKILLS, ...skills].map((name) => [fullSkillKey(name), name]));
  return {
    skills: [...byKey.values()].sort((a, b) => a.localeCompare(b)),
    characteristics: [...new Set([...CHARACTERISTICS.slice(0, 6), ...codes])],
  };
}
