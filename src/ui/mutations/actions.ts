import { findCard } from "../../cards/card";
import type { Handlers } from "../../cards/controls";
import { applyChange, chooseWild, setUndone } from "../../play/mutantor/decisions";
import type { MutantorAction } from "../../play/mutantor/offers";
import { resumeSession } from "../../state/session";
import { showNameDialog } from "./name-dialog";
import type { RecapAction } from "./recap";

/** What the buttons of a MUTANTOR roll and of a recap do. */
export const MUTANTOR_ACTIONS: Handlers<MutantorAction | RecapAction> = {
  choose: (id, { value }) => chooseWild(id, value === "best" ? "best" : "keep"),
  setByHand(id, button) {
    const dice = button.closest("details")!.querySelectorAll<HTMLSelectElement>("[data-face]");
    const faces = [...dice].map((die) => Number(die.value ?? die.dataset.face));
    return chooseWild(id, faces);
  },
  apply: applyChange,
  retry: applyChange,
  discard: (id) => setUndone(id, true),
  undo: (id) => setUndone(id, true),
  redo: (id) => setUndone(id, false),
  name: showNameDialog,
  resume: (id) => resumeSession(findCard(id, "recap")!.card.session),
};
