// Decides which skill on a sheet a check means, and when that has to be asked.
import { applying, bestBy, rank, type Character, type Gap, type SkillTrait } from "./sheet";
import { fullSkillKey, matchSkill, specialitiesOn, type SkillMatch } from "./skill-match";
import { isKnownSkill, skillKey, SKILLS, specialitiesOf, splitSkill } from "./skills";
import { isWithinSlips } from "./slips";

/** As a skill's name, asks for the untrained DM. */
export const UNTRAINED = "Untrained";

/** As a speciality, asks for the skill itself, whatever its specialities are worth: `Pilot (general)`. */
export const GENERAL = "general";

/** What a skill alone is worth, with whichever of the named characteristics suits it best. */
function skillRank(skill: SkillTrait, codes: readonly string[]): number {
  const ranks = (codes.length ? codes : [skill.characteristic]).map((code) => {
    const modifiers = applying(skill.modifiers, code);
    const dm = modifiers.reduce((sum, each) => sum + (each.dm ?? 0), skill.level);
    return rank(
      dm,
      modifiers.map(({ mode }) => mode),
    );
  });
  return Math.max(...ranks);
}

/** Asks which speciality is meant: the sheet's own come first, highest first, then the others that the games have. */
function specialityGap(name: string, own: readonly SkillTrait[], others: readonly string[] = []): Gap {
  const { skill } = splitSkill(name);
  const listed = own.toSorted((a, b) => b.level - a.level).map((each) => each.name);
  const unlisted = others
    .map((speciality) => `${skill} (${speciality})`)
    .filter((option) => !matchSkill(own, option).exact);
  return { kind: "speciality", name, options: [...listed, ...unlisted] };
}

/** A skill whose speciality the check leaves open. It is asked for only if the answer makes a difference. */
function openSkill(name: string, { exact, specialities }: SkillMatch, codes: readonly string[]): SkillTrait | Gap {
  const worth = (skill: SkillTrait): number => skillRank(skill, codes);
  const best = bestBy(exact ? [exact, ...specialities] : specialities, worth);
  const ranks = new Set(specialities.map(worth));
  // One speciality says nothing of the rest, which are worth what the skill itself is: 0 unless the sheet has it.
  if (specialities.length === 1) ranks.add(Math.min(exact ? worth(exact) : 0, worth(specialities[0]!)));
  if (ranks.size > 1) return specialityGap(name, specialities, specialitiesOf(splitSkill(name).skill));
  return best === exact ? best : { ...best, name: exact?.name ?? name };
}

/** A speciality that the sheet does not list is worth what its skill is, and any speciality gives that skill at 0. */
function unlistedSpeciality(name: string, { parent, siblings }: SkillMatch, whole: boolean): SkillTrait | undefined {
  const { skill, speciality } = splitSkill(name);
  // Professions are the exception: each is learnt apart.
  if (skillKey(skill) === "profession" && speciality !== GENERAL && siblings.length) return undefined;
  const sibling = whole ? siblings.find(({ trained }) => trained) : undefined;
  if (parent?.trained || !sibling) return parent;
  return { id: "", name, level: 0, trained: true, characteristic: sibling.characteristic };
}

/** The few skills that a name may be a slip for, or the speciality of: `Stelth`, `Small Craft`. */
function similarSkills(name: string, names: readonly string[]): string[] {
  const typed = skillKey(name);
  const isClose = (part = ""): boolean => isWithinSlips(typed.length > 5 ? 2 : 1, typed, skillKey(part));
  const close = names.filter((each) => Object.values(splitSkill(each)).some(isClose));
  const keys = close.map(fullSkillKey);
  return close.filter((each, at) => keys.indexOf(fullSkillKey(each)) === at).slice(0, 4);
}

/** The skill that a character rolls when a check gives this name, with these characteristics. */
export function findSkill(character: Character, name: string, codes: readonly string[]): SkillTrait | Gap {
  const { skills, untrained, words, complete } = character;
  if ([UNTRAINED, words.untrained].some((word) => skillKey(word) === skillKey(name))) {
    return { id: "", name: words.untrained, level: untrained, trained: true };
  }

  const { skill, speciality } = splitSkill(name);
  if (speciality?.toLowerCase() === "any") {
    const trained = specialitiesOn(skills, skill).filter((each) => each.trained);
    return trained.length ? bestBy(trained, (each) => skillRank(each, codes)) : findSkill(character, skill, codes);
  }

  const match = matchSkill(skills, name);
  const { exact, counterparts, specialities, siblings } = match;
  if (specialities.length) return openSkill(name, { ...match, exact: exact ?? counterparts[0] }, codes);
  if (exact) return exact;
  if (new Set(counterparts.map((each) => skillRank(each, codes))).size > 1) return specialityGap(name, counterparts);
  if (counterparts[0]) return counterparts[0];

  const known = specialitiesOf(skill);
  // A speciality that no game has may be a slip for one that the character is better at.
  const invented = speciality && ![GENERAL, ...known].map(skillKey).includes(skillKey(speciality));
  if (invented && siblings.some(({ level }) => level > 0)) {
    return specialityGap(name, siblings, [...known, GENERAL]);
  }
  const inherited = unlistedSpeciality(name, match, complete.skills);
  if (inherited) return inherited;
  if (!isKnownSkill(name) && !siblings.length) {
    const names = [...skills.filter(({ hidden }) => !hidden).map((each) => each.name), ...SKILLS];
    return { kind: "unknownSkill", name, options: similarSkills(skill, names) };
  }
  if (!complete.skills) return { kind: "value", trait: "skill", name };
  return { id: "", name, level: untrained, trained: false, characteristic: match.parent?.characteristic };
}
