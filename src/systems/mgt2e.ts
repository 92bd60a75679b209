import { UNTRAINED_DM, type SystemTraits } from "./traits";

/** Levels can be stored as strings. */
interface Skill {
  label?: string;
  trained?: boolean;
  value: number | string;
  default?: string;
  individual?: boolean;
  specialities?: Record<string, Skill>;
}

interface Mgt2eActor {
  system: { characteristics?: Record<string, { dm: number; show?: boolean }>; skills?: Record<string, Skill> };
}

function labelOf(id: string, { label }: Skill): string {
  const key = `MGT2.Skills.${id}`;
  return label || (game.i18n.has(key) ? game.i18n.localize(key) : id);
}

export function mgt2eTraits(actor: unknown): SystemTraits {
  const { characteristics = {}, skills: all = {} } = (actor as Mgt2eActor).system;
  const { jackofalltrades: jack, ...skills } = all;
  const untrained = UNTRAINED_DM + (jack?.trained ? Number(jack.value) || 0 : 0);
  return {
    untrained,
    characteristics: Object.entries(characteristics)
      .filter(([, { show }]) => show !== false)
      .map(([id, { dm }]) => ({ id, label: id, value: dm })),
    skills: Object.entries(skills).flatMap(([id, skill]) => {
      const label = labelOf(id, skill);
      const base = { id, label, value: skill.trained ? Number(skill.value) : untrained, characteristic: skill.default };
      const specialities = Object.entries(skill.trained ? (skill.specialities ?? {}) : {}).map(([key, speciality]) => ({
        id: `${id}.${key}`,
        label: `${label} (${labelOf(key, speciality)})`,
        value: skill.individual && !speciality.trained ? untrained : Number(speciality.value),
        characteristic: speciality.default ?? skill.default,
      }));
      return [base, ...specialities];
    }),
  };
}
