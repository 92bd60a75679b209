// The world's ruleset. Its setting is stored as `chainTable`, the name that it was first released under.
import { refresh } from "../foundry/live";
import { offer, oneOf, setting } from "../foundry/settings";
import { RULESET_IDS, RULESETS, type Rules } from "../rules/rulesets";
import { twodsixRules } from "./twodsix";

/** Offers the Ruleset setting. Until a GM chooses, it is what the game system plays by. */
export function registerRuleset(): void {
  const isTwodsix = game.system.id === "twodsix";
  offer("chainTable", {
    name: "Settings.chainTable.name",
    hint: "Settings.chainTable.hint",
    ...oneOf(isTwodsix ? ["twodsix", ...RULESET_IDS] : RULESET_IDS, (value) => `Settings.chainTable.${value}`),
    ...(game.system.id === "cepheus-engine" && { initial: "cepheus" }),
  });
}

/** Redraws what shows the rules when one of twodsix's settings is stored. */
export function onSettingStored({ key }: { key: string }): void {
  if (key.startsWith("twodsix.")) refresh("settings");
}

/** The rules that a new check is made under. */
export function worldRuleset(): Rules {
  const stored: string = setting("chainTable");
  if (stored === "twodsix") return twodsixRules();
  return RULESETS[RULESET_IDS.find((id) => id === stored) ?? RULESET_IDS[0]];
}
