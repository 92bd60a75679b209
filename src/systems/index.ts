import { t } from "../foundry/i18n";
import type { Dm } from "../rules/check";
import { Refusal } from "../rules/refusal";
import { mgt2eTraits } from "./mgt2e";
import type { SystemTraits, Trait, Traits } from "./traits";
import { twodsixTraits } from "./twodsix";

const ADAPTERS: Readonly<Record<string, (actor: unknown) => SystemTraits>> = {
  twodsix: twodsixTraits,
  mgt2e: mgt2eTraits,
};

const usable = ({ value, label }: Trait): boolean => Number.isInteger(value) && !!label;

/** The actor's characteristics and skills, trained ones first. Both are empty in any other system. */
export function traitsOf(actor: Actor.Implementation | null): Traits {
  const found = actor ? ADAPTERS[game.system.id]?.(actor) : undefined;
  if (!found) return { characteristics: [], skills: [] };
  const characteristics = found.characteristics.filter(usable);
  const skills = found.skills
    .filter(usable)
    .sort((a, b) => Number(a.value < 0) - Number(b.value < 0) || a.label.localeCompare(b.label));
  if (characteristics.length || skills.length) {
    skills.unshift({ id: "untrained", label: t("Window.untrained"), value: found.untrained });
  }
  return { characteristics, skills };
}

/** The DMs that a characteristic and a skill, given by id or left blank, are worth now. */
export function traitDms(traits: Traits, picked: { characteristic: string; skill: string }): Dm[] {
  const lists = [
    [picked.characteristic, traits.characteristics],
    [picked.skill, traits.skills],
  ] as const;
  return lists.flatMap(([id, list]) => {
    if (!id) return [];
    const trait = list.find((each) => each.id === id);
    if (!trait) throw new Refusal("traitGone");
    return { value: trait.value, label: trait.label };
  });
}
