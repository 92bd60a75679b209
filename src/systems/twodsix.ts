import { UNTRAINED_DM, type SystemTraits } from "./traits";

interface Skill {
  id: string;
  name: string;
  flags: { twodsix?: { untrainedSkill?: boolean } };
  system: { value: number; characteristic?: string };
}

interface TwodsixActor {
  system: {
    characteristics?: Record<string, { mod: number; shortLabel: string; displayShortLabel?: string }>;
    untrainedSkill?: string;
  };
  itemTypes: { skills?: Skill[] };
}

const CORE = ["strength", "dexterity", "endurance", "intelligence", "education", "socialStanding"];
const SHOWN_SETTING = "showAlternativeCharacteristics";

/** Every actor has a score for every characteristic; a world setting says which are in play beyond the core six. */
const EXTRAS: Readonly<Record<string, readonly string[]>> = {
  base: ["psionicStrength"],
  alternate: ["alternative1", "alternative2"],
  all: ["psionicStrength", "alternative1", "alternative2", "alternative3"],
};

function characteristicsInPlay(): string[] {
  const settings = game.settings as unknown as {
    settings: Map<string, unknown>;
    get(scope: string, key: string): string;
  };
  const shown = settings.settings.has(`twodsix.${SHOWN_SETTING}`) ? settings.get("twodsix", SHOWN_SETTING) : "base";
  return [...CORE, ...(EXTRAS[shown] ?? [])];
}

/** Jack-of-all-Trades is already part of the value of twodsix's untrained-skill item. */
export function twodsixTraits(actor: unknown): SystemTraits {
  const { system, itemTypes } = actor as TwodsixActor;
  const entries = Object.entries(system.characteristics ?? {});
  const items = itemTypes.skills ?? [];
  const untrainedItem = items.find(({ id, flags }) => id === system.untrainedSkill || flags.twodsix?.untrainedSkill);
  const untrained = untrainedItem?.system.value ?? UNTRAINED_DM;
  return {
    untrained,
    characteristics: entries
      .filter(([id]) => characteristicsInPlay().includes(id))
      .map(([id, each]) => ({ id, label: each.displayShortLabel || each.shortLabel, value: each.mod })),
    skills: items
      .filter((item) => item !== untrainedItem)
      .map(({ id, name, system: skill }) => ({
        id,
        label: name,
        value: Math.max(skill.value, untrained),
        characteristic: entries.find(([key, each]) => [key, each.shortLabel].includes(skill.characteristic!))?.[0],
      })),
  };
}
