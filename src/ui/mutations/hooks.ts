import { attempt } from "../../foundry/notify";
import { offerNameTables } from "../../foundry/settings";
import { applyIfRevealed } from "../../play/mutantor/decisions";
import { recordAdopted } from "../../play/mutantor/adopt";
import { remindToEndSession } from "./game-session";

/** What MUTANTOR listens for. */
export function listenForMutations(): void {
  Hooks.once("ready", () => {
    offerNameTables();
    attempt(remindToEndSession);
  });
  for (const hook of ["createRollTable", "updateRollTable", "deleteRollTable"] as const)
    Hooks.on(hook, offerNameTables);
  Hooks.on("createChatMessage", (message) => recordAdopted(message));
  Hooks.on("updateChatMessage", (message, changed, _options, userId) => {
    const byMe = userId === game.user.id;
    if (byMe && ("whisper" in changed || "blind" in changed)) attempt(() => applyIfRevealed(message.id!));
  });
}
