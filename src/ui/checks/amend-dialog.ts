import { findCard } from "../../cards/card";
import { field, picked } from "../../foundry/dialogs";
import { t } from "../../foundry/i18n";
import { template } from "../../foundry/templates";
import { addable, amendRoll } from "../../play/checks/amend";
import { resolveDms } from "../../rules/terms";
import { dmRows, readDms, readNumber, typedRows, type DmRow } from "../fields";
import { showForm } from "../form-dialog";

interface AmendView {
  readonly dms: readonly DmRow[];
  readonly target: number | string | undefined;
  readonly secret: boolean | undefined;
  readonly additions: readonly { readonly mode: string; readonly text: string; readonly checked: boolean }[];
}

const drawAmend = template<AmendView>("dialogs/amend");

/** Lets the GM change a roll's DMs or target, or add a boon or a bane to a check. */
export async function showAmendDialog(id: string): Promise<void> {
  const card = findCard(id, "check", "mutantor")?.card;
  if (!card) return;
  const extras = addable(card);
  const cancels = card.type === "check" && card.mode !== "normal";
  const rows = card.type === "mutantor" && card.formula ? [] : dmRows(card.dms, card.dms.length + 1);
  const view = (typed: FormData | undefined): AmendView => ({
    dms: typed ? typedRows(typed) : rows,
    target: typed ? field(typed, "target") : card.target,
    secret: card.secret,
    additions: extras.map((mode) => ({
      mode,
      text: t(cancels ? `Amend.cancels.${mode}` : `Amend.${mode}`),
      checked: typed?.get("add") === mode,
    })),
  });
  const dialog = { title: t("Amend.title"), draw: drawAmend, view, buttons: { amend: t("Action.amend") } };
  const typed = await showForm(dialog, ({ form }) => ({
    dms: rows.length ? resolveDms(readDms(form)) : card.dms,
    target: readNumber(form, "target"),
    add: picked(form, "add", extras),
  }));
  if (typed) await amendRoll(id, { shown: card, ...typed });
}
