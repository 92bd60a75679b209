import { lendModifiers } from "../dice/lend";
import { t } from "../foundry/i18n";
import { notify } from "../foundry/notify";
import { yieldTakenCommands } from "./commands/names";

/** Leaves another package its modifiers and commands, and tells the GM so in one warning. */
export function yieldToOthers(): void {
  const names = [...lendModifiers(), ...yieldTakenCommands().map((command) => `/${command}`)];
  if (names.length && game.user.isGM) notify("warn", t("conflict", { names: names.join(", ") }));
}
