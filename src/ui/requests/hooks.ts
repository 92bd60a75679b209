import { attempt } from "../../foundry/notify";
import { afterAnswering } from "../../play/requests/answer";
import { onStorageChanged } from "../../state/secrets";

/** Registers what requests listen to. */
export function listenForRequests(): void {
  // This hook also fires for dice that are sent again after a failed write.
  Hooks.on("third-die.roll", ({ message }) => message && attempt(() => afterAnswering(message)));
  window.addEventListener("storage", onStorageChanged);
}
