import { join } from "node:path";
import type { Locator } from "@playwright/test";
import type { Seat, Table } from "../../tests/support/seats.ts";

/** The journal and the chat log, without the rest of the practice table. */
const PAGE_AND_CARDS = `
  body { grid-template: minmax(0, 1fr) / minmax(0, 1fr) 300px }
  #banner, #directory, #scene, #hotbar, #journal > header, #chat > :not(.chat-scroll) { display: none }`;

/** Saves the picture of the adventure's page beside its cards in `folder`. */
export async function adventurePicture(table: Table, folder: string): Promise<void> {
  const options = { system: "mgt2e-like", theme: "light" } as const;
  const [gm, ada] = [await table.join("gm", options), await table.join("player1", options)];
  async function click(seat: Seat, within: Locator, name: string, dice: number[] = []): Promise<void> {
    await seat.dice(dice);
    await within.getByRole("button", { name }).click();
    await table.settled();
  }
  const linkTo = (seat: Seat, hasText: string): Locator => seat.page.locator(".third-die-link", { hasText });

  for (const seat of [gm, ada]) await click(seat, seat.page.locator("#journal"), "Adventure");
  await click(ada, linkTo(ada, "Medic"), "Medic", [3, 4, 4]);
  await gm.say("/ask Bram, Cleo: Recon INT 8+");
  const request = gm.page.locator(`[data-message-id="${await gm.lastCard().getAttribute("data-message-id")}"]`);
  await click(gm, request, "Bram", [3, 4]);
  await click(gm, request, "Cleo", [4, 4]);

  await gm.page.addStyleTag({ content: PAGE_AND_CARDS });
  await gm.page.setViewportSize({ width: 1000, height: 570 });
  await linkTo(gm, "Recon check").getByRole("button", { name: "secret" }).hover();
  await gm.page.screenshot({ path: join(folder, "adventure.png") });
}
