import { fullKey } from "../foundry/i18n";
import { ID } from "../foundry/id";
import { attempt } from "../foundry/notify";
import { openOwnRollWindow } from "./scene-controls";

/** Shift+R opens the roll window. Unlike the token tools, it works with no scene. Users can change the key in Foundry. */
export function registerKeybindings(): void {
  game.keybindings.register(ID, "roll", {
    name: fullKey("Keybinding.roll"),
    editable: [{ key: "KeyR", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    onDown() {
      attempt(openOwnRollWindow);
      return true;
    },
  });
}
