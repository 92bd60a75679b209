import type { Locator } from "@playwright/test";
import { expect, type Seat } from "./table";

export const QUICK_PROBES = 17;

/** Opens the self-check as a user would, and waits for its results. */
export async function openSelfCheck(seat: Seat): Promise<Locator> {
  await (await seat.openSettings()).getByRole("button", { name: "Check compatibility" }).click();
  const window = seat.page.locator("#third-die-self-check");
  await expect(window.locator("[data-check]")).toHaveCount(QUICK_PROBES, { timeout: 10_000 });
  return window;
}

/** The ids of the probes that ended one way. */
export const idsOf = (window: Locator, status: string): Promise<string[]> =>
  window.locator(`[data-status=${status}]`).evaluateAll((rows) => rows.map((row) => row.dataset.check!).sort());

/** The probe that a planted fault is named after: "journal" for "journal (redrawing)". */
export const probeOf = (name: string): string => name.split(" ")[0]!;
