// Mongoose Traveller 2e (mgt2e 0.22.1). Totals follow its `rollSkill`.
import { t } from "../foundry/i18n";
import { UNTRAINED_DM } from "../rules/sheet";
import { PHYSICAL, type SheetData } from "./adapter";

/** Numbers may be stored as text, or as a list such as `["0", 0]`. */
type Stored = number | string | readonly (number | string)[] | null | undefined;

/** What a characteristic, a skill and a speciality can all have. */
interface Boosts {
  bonus?: Stored;
  augdm?: Stored;
  boon?: string | null;
}

interface Skill extends Boosts {
  label?: string;
  notes?: string;
  trained?: boolean;
  value?: Stored;
  augment?: Stored;
  expert?: Stored;
  /** Its usual characteristic. */
  default?: string;
  /** The characteristic without which the sheet hides it. */
  requires?: string;
  /** Its specialities are learnt one by one, as Profession's are. */
  individual?: boolean;
  specialities?: Record<string, Skill>;
}

interface Mgt2eActor {
  type: string;
  flags: { mgt2e?: { reaction?: Stored } };
  system: {
    characteristics?: Record<string, Boosts & { dm?: Stored; current?: Stored; show?: boolean }>;
    skills?: Record<string, Skill>;
    modifiers?: { encumbrance?: { dm?: Stored }; physical?: { dm?: Stored } };
  };
}

type Modifiers = NonNullable<SheetData["conditions"]>;

const whole = (value: Stored): number => parseInt(String(value)) || 0;

function labelOf(id: string, { label }: Skill): string {
  const key = `MGT2.Skills.${id}`;
  // With no translation, `smallCraft` becomes `Small Craft`.
  const spelt = id.replace(/\B[A-Z]/g, " $&").replace(/^./, (first) => first.toUpperCase());
  return label || (game.i18n.has(key) ? game.i18n.localize(key) : spelt);
}

/** The modifiers that count however well trained the character is. */
function boostsOf({ bonus, augdm, boon, notes }: Boosts & Pick<Skill, "notes">): Modifiers {
  const modifiers: Modifiers = [];
  if (whole(bonus)) modifiers.push({ label: notes || t("Character.bonus"), dm: whole(bonus) });
  if (whole(augdm)) modifiers.push({ label: t("Character.augment"), dm: whole(augdm) });
  if (boon === "boon" || boon === "bane") modifiers.push({ label: "", mode: boon });
  return modifiers;
}

/** The level of a skill, or of one of its specialities, and all that is added to it. */
function worthOf(skill: Skill, speciality: Skill | undefined, untrained: number) {
  const own = speciality ?? skill;
  const trained = !!skill.trained && !(skill.individual && speciality && !speciality.trained);
  const level = trained ? whole(own.value) : untrained;
  const modifiers = [...boostsOf(skill), ...(speciality ? boostsOf(speciality) : [])];
  // A speciality's level takes the place of its skill's, and so of that skill's augment.
  const augment = whole(own.augment) + (speciality && !trained ? whole(skill.augment) : 0);
  if (skill.trained && augment) modifiers.push({ label: t("Character.augment"), dm: augment });
  if (whole(own.expert)) {
    // Expert software adds 1 to a trained skill, and stands in for an untrained one at its rating less 1.
    const dm = skill.trained ? 1 : whole(own.expert) - 1 - level;
    modifiers.push({ label: t("Character.expert"), dm, characteristics: ["INT", "EDU"] });
  }
  return { trained, level, modifiers, characteristic: own.default || skill.default || undefined };
}

function skillsOf({ system }: Mgt2eActor, untrained: number): SheetData["skills"] {
  const { skills = {}, characteristics } = system;
  return Object.entries(skills).flatMap(([id, skill]) => {
    if (id === "untrained") return [];
    const name = labelOf(id, skill);
    // Anyone can try Athletics on a characteristic alone.
    const least = id === "athletics" ? Math.max(untrained, 0) : untrained;
    const lacksRequired = !!skill.requires && !!characteristics && !characteristics[skill.requires]?.show;
    const hidden = lacksRequired || id === "jackofalltrades";
    const specialities = Object.entries(skill.specialities ?? {}).map(([key, speciality]) => ({
      id: `${id}.${key}`,
      name: `${name} (${labelOf(key, speciality)})`,
      aliases: [`${id} (${key})`],
      hidden: hidden || !skill.trained,
      ...worthOf(skill, speciality, least),
    }));
    return [{ id, name, aliases: [id], hidden, ...worthOf(skill, undefined, least) }, ...specialities];
  });
}

/** Reads an actor of mgt2e. Only travellers and NPCs roll with characteristics. */
export function mgt2eSheet(document: unknown): SheetData | undefined {
  const actor = document as Mgt2eActor;
  const { type, flags, system } = actor;
  if (!system.skills && type !== "creature") return undefined;
  const jack = system.skills?.jackofalltrades;
  const untrained = UNTRAINED_DM + (jack?.trained ? whole(jack.value) : 0);
  const scores = Object.entries(["traveller", "npc"].includes(type) ? (system.characteristics ?? {}) : {});
  return {
    untrained,
    skills: skillsOf(actor, untrained),
    characteristics: scores.map(([code, each]) => ({
      code,
      dm: whole(each.dm),
      score: whole(each.current),
      hidden: each.show === false,
      modifiers: boostsOf(each),
    })),
    conditions: [
      { label: t("Character.encumbered"), dm: whole(system.modifiers?.encumbrance?.dm), characteristics: PHYSICAL },
      { label: t("Character.physical"), dm: whole(system.modifiers?.physical?.dm), characteristics: PHYSICAL },
      {
        label: t("Character.reaction"),
        dm: Math.min(whole(flags.mgt2e?.reaction), 0),
        characteristics: scores.map(([code]) => code),
      },
    ],
  };
}
