// Finds the skills on a sheet that answer to a name, though the check and the sheet may come from different games.
import type { SkillTrait } from "./sheet";
import { isKnownSkill, skillKey, SKILLS, specialitiesOf, splitSkill } from "./skills";

/** Mongoose skills, each with the Cepheus and Classic skills that do its work under other names. */
const COUNTERPARTS: readonly (readonly [mongoose: string, others: string])[] = [
  ["Advocate", "Legal"],
  ["Animals (Handling)", "Riding"],
  ["Animals (Veterinary)", "Veterinary Medicine"],
  ["Drive (Track)", "Tracked Vehicle"],
  ["Drive (Wheel)", "Wheeled Vehicle, ATV"],
  ["Explosives", "Demolitions"],
  ["Flyer", "Aircraft"],
  ["Flyer (Grav)", "Grav Vehicle, Air/Raft"],
  ["Flyer (Rotor)", "Rotor Aircraft"],
  ["Flyer (Wing)", "Winged Aircraft"],
  ["Gun Combat (Archaic)", "Archery"],
  ["Gun Combat (Energy)", "Energy Pistol, Energy Rifle"],
  ["Gun Combat (Slug)", "Slug Pistol, Slug Rifle, Shotgun"],
  ["Gunner (Capital)", "Bay Weapons, Spinal Mounts"],
  ["Gunner (Screen)", "Screens"],
  ["Gunner (Turret)", "Turret Weapons"],
  ["Mechanic", "Repair"],
  ["Melee (Blade)", "Slashing Weapons, Piercing Weapons, Blade Combat"],
  ["Melee (Bludgeon)", "Bludgeoning Weapons"],
  ["Melee (Natural)", "Natural Weapons"],
  ["Melee (Unarmed)", "Natural Weapons, Brawling"],
  ["Pilot (Small Craft)", "Ship's Boat"],
  ["Seafarer", "Watercraft"],
  ["Seafarer (Ocean Ships)", "Ocean Ships"],
  ["Seafarer (Personal)", "Motorboats"],
  ["Seafarer (Sail)", "Sailing Ships"],
  ["Seafarer (Submarine)", "Submarine"],
  ...["Life Sciences", "Physical Sciences", "Social Sciences", "Space Sciences"].flatMap((group) =>
    specialitiesOf(group).map((science) => [`Science (${science})`, `${group}, ${group} (${science})`] as const),
  ),
];

/** A skill's name, in the forms by which it is compared. */
interface Name {
  readonly parent: string;
  /** Empty if it has none. */
  readonly speciality: string;
  /** Its own key, and its speciality's if another game has that as a skill: `Electronics (Comms)` is also Comms. */
  readonly keys: readonly string[];
}

/** The key of a whole name: the same for `Pilot (Small Craft)` and `piloting: small-craft`. It holds no dots. */
export const fullSkillKey = (name: string): string => nameOf(name).keys[0]!;

const MEMO_SIZE = 2000;
const memo = new Map<string, Name>();

/** Remembered, because every roll compares the hundred-odd names of a sheet. */
function nameOf(text: string): Name {
  const known = memo.get(text);
  if (known) return known;
  const { skill, speciality: inBrackets = "" } = splitSkill(text);
  const parent = skillKey(skill);
  // Brackets that repeat the name, as in `Administration (Admin)`, hold no speciality.
  const speciality = skillKey(inBrackets) === parent ? "" : skillKey(inBrackets);
  const standsAlone = speciality && isKnownSkill(inBrackets) && !specialitiesOf(inBrackets).length;
  const keys = [speciality ? `${parent}_${speciality}` : parent, ...(standsAlone ? [speciality] : [])];
  if (memo.size >= MEMO_SIZE) memo.clear();
  memo.set(text, { parent, speciality, keys });
  return { parent, speciality, keys };
}

const MONGOOSE_NAMES = new Map<string, Name[]>();
for (const [mongoose, others] of COUNTERPARTS) {
  for (const key of others.split(", ").map(fullSkillKey)) {
    MONGOOSE_NAMES.set(key, [...(MONGOOSE_NAMES.get(key) ?? []), nameOf(mongoose)]);
  }
}

/** The specialities that are skills of their own in another game, as `Electronics (Comms)` is. */
const ALSO_SKILLS = SKILLS.flatMap((skill) => specialitiesOf(skill).map((each) => nameOf(`${skill} (${each})`))).filter(
  ({ keys }) => keys.length > 1,
);

const inMongoose = ({ keys }: Name): Name[] => keys.flatMap((key) => MONGOOSE_NAMES.get(key) ?? []);
const same = (a: Name, b: Name): boolean => a.keys.some((key) => b.keys.includes(key));

/** How the skills of a sheet stand to a name that a check gives. */
export interface SkillMatch {
  /** The skill itself. */
  readonly exact: SkillTrait | undefined;
  /** What another game has in its place: Slug Pistol and Slug Rifle for `Gun Combat (slug)`, or the reverse. */
  readonly counterparts: readonly SkillTrait[];
  /** If the name has no speciality, the sheet's specialities of it. */
  readonly specialities: readonly SkillTrait[];
  /** If it is a speciality, the skill that it belongs to. */
  readonly parent: SkillTrait | undefined;
  /** If it is a speciality, the sheet's other specialities of that skill. */
  readonly siblings: readonly SkillTrait[];
}

const withMongoose = (name: Name): Name[] => [name, ...inMongoose(name)];

const named = (skills: readonly SkillTrait[], test: (name: Name) => boolean): SkillTrait[] =>
  skills.filter(({ name, aliases }) => test(nameOf(name)) || aliases?.some((alias) => test(nameOf(alias))));

/** A sheet's specialities of a skill, in any game's names. There are none if the name has a speciality already. */
export function specialitiesOn(skills: readonly SkillTrait[], text: string): SkillTrait[] {
  const wanted = nameOf(text);
  if (wanted.speciality) return [];
  const parents = withMongoose(wanted).flatMap(({ parent, speciality }) => (speciality ? [] : parent));
  return named(skills, (name) => withMongoose(name).some((each) => each.speciality && parents.includes(each.parent)));
}

/** Sorts the skills of a sheet by how they stand to a name. */
export function matchSkill(skills: readonly SkillTrait[], text: string): SkillMatch {
  const where = (test: (name: Name) => boolean): SkillTrait[] => named(skills, test);
  const wanted = nameOf(text);
  const [key] = wanted.keys;
  const translated = inMongoose(wanted);
  const parents = withMongoose(wanted).flatMap(({ parent, speciality }) => (speciality ? parent : []));
  const families = [...parents, ...ALSO_SKILLS.flatMap(({ parent, speciality }) => (speciality === key ? parent : []))];
  return {
    exact: where(({ keys }) => keys[0] === key)[0] ?? where((name) => same(name, wanted))[0],
    counterparts: where(
      (name) => translated.some((each) => same(each, name)) || inMongoose(name).some((each) => same(each, wanted)),
    ),
    specialities: specialitiesOn(skills, text),
    parent: where((name) => withMongoose(name).some((each) => !each.speciality && parents.includes(each.parent)))[0],
    siblings: where(({ parent, speciality }) => !!speciality && families.includes(parent)),
  };
}
