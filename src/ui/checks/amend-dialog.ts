import { findCard } from "../../cards/card";
import { picked, showDialog } from "../../foundry/dialogs";
import { t } from "../../foundry/i18n";
import { template } from "../../foundry/templates";
import { addable, amendCheck } from "../../play/checks/amend";
import { MAX_NUMBER } from "../../rules/arguments";
import { MODES, type Mode } from "../../rules/check";
import { dmRows, readDms, readNumber, type DmRow } from "../fields";

interface AmendView {
  readonly dms: readonly DmRow[];
  readonly target: number | undefined;
  readonly secret: boolean | undefined;
  readonly additions: readonly { readonly mode: Mode; readonly text: string }[];
  readonly max: number;
}

const drawAmend = template<AmendView>("dialogs/amend");

/** Lets the GM change a check's DMs or target, or add a boon or a bane. */
export async function showAmendDialog(id: string): Promise<void> {
  const card = findCard(id, "check")?.card;
  if (!card) return;
  const additions = addable(card).map((mode) => ({
    mode,
    text: t(card.mode === "normal" ? `Amend.${mode}` : `Amend.cancels.${mode}`),
  }));
  const reply = await showDialog({
    title: t("Amend.title"),
    draw: drawAmend,
    view: {
      dms: dmRows(card.dms, card.dms.length + 1),
      target: card.target,
      secret: card.secret,
      additions,
      max: MAX_NUMBER,
    },
    buttons: { amend: t("Action.amend") },
  });
  if (!reply) return;
  const { form } = reply;
  const add = picked(form, "add", MODES) ?? "normal";
  await amendCheck(id, { dms: readDms(form), target: readNumber(form, "target"), add });
}
