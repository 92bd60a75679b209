import { field, picked, showDialog } from "../../foundry/dialogs";
import { t } from "../../foundry/i18n";
import type { Roller } from "../../foundry/rollers";
import { template } from "../../foundry/templates";
import { MODES, type Mode } from "../../rules/check";
import { MAX_LINE } from "../../rules/reading/line";
import type { Game } from "../../rules/terms";
import { saveCheck, savedChecks } from "../../state/saved-checks";
import { typedDms, type RollForm } from "./form";

const drawSave = template<{ label: string; modes: { id: Mode; text: string; selected: boolean }[]; max: number }>(
  "dialogs/save",
);

/** Asks for a name and, since the roll window holds no mode, for the one to save. */
export async function showSaveDialog(roller: Roller, of: Game, form: RollForm): Promise<void> {
  const saved = savedChecks(roller).find(({ game, label }) => game === of && label === form.label)?.mode ?? "normal";
  const modes = of === "traveller" ? MODES.map((id) => ({ id, text: t(`Mode.${id}`), selected: id === saved })) : [];
  const view = { label: form.label, modes, max: MAX_LINE };
  const reply = await showDialog({ title: t("Saved.save"), draw: drawSave, view, buttons: { save: t("Dialog.save") } });
  if (!reply) return;
  const { target, characteristic, skill } = form;
  const label = field(reply.form, "label").trim() || t("Card.check");
  const mode = picked(reply.form, "mode", MODES) ?? "normal";
  await saveCheck(roller, { game: of, mode, label, dms: typedDms(form), target, characteristic, skill });
}
