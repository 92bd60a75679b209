// The practice table: the page round the stand-in.
import { instances } from "../apps/application";
import { DialogV2 } from "../apps/dialog";
import { userIdOf } from "../content/world";
import { game, ui } from "../core/globals";
import { onClick, part } from "../core/html";
import { profile } from "../core/profile";
import { escapeHTML, type Data } from "../core/utils";
import { OPTIONS } from "../options";
import { send } from "../world/connection";
import { drawChatInput } from "./chat-input";
import { drawHotbar } from "./hotbar";
import { drawJournal } from "./journal";
import { keepDrawn } from "./redraw";
import { drawScene } from "./scene";
import { SettingsConfig } from "./settings-window";

const MOST_ACTORS_LISTED = 30;

const SWITCHES = { foundry: "Foundry", system: "System", theme: "Theme", module: "Module" };

function addressWith(key: string, value: string): string {
  const query = new URLSearchParams(location.search);
  query.set(key, value);
  return `?${query}`;
}

function drawSwitches(): void {
  const selects = Object.entries(SWITCHES).map(([name, label]) => {
    const key = name as keyof typeof SWITCHES;
    const options = OPTIONS[key].map(
      (value) => `<option ${value === profile[key] ? "selected" : ""}>${value}</option>`,
    );
    return `<label>${label} <select name="${key}">${options.join("")}</select></label>`;
  });
  part("#switches").innerHTML = selects.join("");
  part("#switches").onchange = ({ target }: Data) => location.assign(addressWith(target.name, target.value));

  const users = OPTIONS.user.filter((user) => game.users.has(userIdOf(user)));
  const seats = users.map((user) => {
    const name = escapeHTML(game.users.get(userIdOf(user))?.name);
    const link = `<a href="${escapeHTML(addressWith("user", user))}" target="_blank">${name}</a>`;
    return `<li>${user === profile.user ? `<strong>${name} (you)</strong>` : link}</li>`;
  });
  part("#seats").innerHTML = seats.join("");
}

function drawDirectories(): void {
  const list = (documents: Data[]) =>
    documents
      .map(({ id, name }) => `<li><button type="button" data-entry-id="${id}">${escapeHTML(name)}</button></li>`)
      .join("");
  const actors = () => game.actors.filter(({ visible }) => visible).slice(0, MOST_ACTORS_LISTED);
  keepDrawn(() => (part("#actors").innerHTML = list(actors())), ["Actor"], ["name", "ownership"]);
  keepDrawn(
    () => (part("#tables").innerHTML = list(game.tables.filter(({ visible }) => visible))),
    ["RollTable"],
    ["name"],
  );
  onClick(part("#actors"), "button", ({ dataset }) => game.actors.get(dataset.entryId)?.sheet.render(true));
  onClick(part("#tables"), "button", ({ dataset }) => game.tables.get(dataset.entryId)?.draw());
}

async function resetWorld(): Promise<void> {
  const content =
    "<p>Put the actors, the chat log, the journal and the world's settings back as they were at the start?</p>";
  if (await DialogV2.confirm({ window: { title: "Reset the world" }, content })) send({ kind: "reset" });
}

/** Escape first leaves a field, and then closes every window. */
function dismiss({ key, target }: KeyboardEvent): void {
  if (key !== "Escape") return;
  if ((target as HTMLElement).matches("input, select, textarea, [contenteditable]")) (target as HTMLElement).blur();
  else for (const app of [...instances.values(), ...Object.values(ui.windows)]) void app.close();
}

export function drawTable(): void {
  document.title = `${game.user.name} · Practice table`;
  drawSwitches();
  drawDirectories();
  drawScene();
  drawJournal();
  drawHotbar();
  drawChatInput();
  const settings = new SettingsConfig();
  part("#open-settings").onclick = () => settings.render(true);
  part("#reset-world").hidden = !game.user.isGM;
  part("#reset-world").onclick = resetWorld;
  addEventListener("keydown", dismiss);
}
