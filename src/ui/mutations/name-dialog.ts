import { findCard } from "../../cards/card";
import { field, showDialog } from "../../foundry/dialogs";
import { t } from "../../foundry/i18n";
import { setting } from "../../foundry/settings";
import { template } from "../../foundry/templates";
import { nameMutation } from "../../play/mutantor/decisions";
import { MAX_NAME } from "../../state/ledger";

const drawName = template<{ name: string | undefined; max: number }>("dialogs/name");

/** A result of the table, as plain text. Its description is HTML. */
async function nameFrom(table: RollTable.Implementation): Promise<string> {
  const { name, description } = (await table.roll()).results[0] ?? {};
  const text = name || new DOMParser().parseFromString(description ?? "", "text/html").body.textContent;
  const trimmed = text.replace(/\s+/g, " ").trim();
  return trimmed.length > MAX_NAME ? `${trimmed.slice(0, MAX_NAME - 1)}…` : trimmed;
}

/** Lets a mutation be named, by typing or from the world's table. */
export async function showNameDialog(id: string): Promise<void> {
  const table = game.tables.get(setting("nameTable"));
  const reply = await showDialog({
    title: t("Name.title"),
    draw: drawName,
    view: { name: findCard(id, "mutantor")?.card.name, max: MAX_NAME },
    buttons: { save: t("Dialog.save"), draw: table && t("Name.draw") },
  });
  if (!reply) return;
  await nameMutation(id, table && reply.action === "draw" ? await nameFrom(table) : field(reply.form, "name").trim());
}
