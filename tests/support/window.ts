// Short ways to use the roll window.
import { click, dialogOf } from "./play";

/** Picks the entry of a drop-down whose text matches. */
export async function choose(within, label, text) {
  const select = within.getByRole("combobox", { name: label });
  await select.selectOption(await select.getByRole("option", { name: text }).getAttribute("value"));
}

export const pick = (within, name) => within.getByRole("radio", { name, exact: typeof name === "string" }).click();

/** Saves the window's check. A name or dice that are not given stay as the dialog offers them. */
export async function save(user, window, name?, mode?, button = "Save") {
  await click(user, window, "Save check");
  if (name !== undefined) await dialogOf(user).getByLabel("Name").fill(name);
  if (mode) await dialogOf(user).getByLabel("Dice").selectOption(mode);
  await click(user, dialogOf(user), button);
}

export const savedIn = (window) => window.locator("[data-saved]");
export const summaryOf = (window) => window.locator(".third-die-outlook > p");
export const chancesOf = (window) => window.locator("[data-chance]");

export const close = async (user, window) => {
  await window.locator("[data-action=close]").click();
  await user.table.settled();
};
