import { refresh } from "../../foundry/live";
import { attempt } from "../../foundry/notify";
import { afterAnswering } from "../../play/requests/answer";
import { onStorageChanged } from "../../state/secrets";

/** Registers what requests listen to. */
export function listenForRequests(): void {
  // This hook also fires for dice that are sent again after a failed write.
  Hooks.on("third-die.roll", ({ message }) => message && attempt(() => afterAnswering(message)));
  // A button names the token that it rolls for.
  for (const hook of ["createToken", "deleteToken", "deleteScene"] as const) Hooks.on(hook, () => refresh("owners"));
  window.addEventListener("storage", onStorageChanged);
}
