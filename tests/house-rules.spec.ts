import {
  click,
  dialogOf,
  endSession,
  mutationOf,
  onBothVersions,
  openMutations,
  roll,
  seat,
  setSettings,
} from "./support/play";
import { totalOf } from "./support/play";
import { expect, test } from "./support/table";

onBothVersions(() => {
  test("the bonus scale is a world setting, and changing it changes no old card", async ({ table }) => {
    const [gm, player] = await seat(table, "gm", "player1");
    for (const bonus of ["standard", "twoThree", "threeSix", "dieSize"]) {
      await setSettings(gm, { bonus });
      await roll(player, [2, 2, 5], "/mut");
    }
    await expect(await roll(player, [2, 2, 5], "I get [[3d6mut]]")).toContainText(/I get\s+5/);
    await player.reload();
    await expect(totalOf(player.cards())).toHaveText(["Total 3", "Total 4", "Total 5", "Total 5"]);
  });

  test("drifting dice grow and shrink, can be undone, and leave mutant faces for later", async ({ table }) => {
    const [gm, player] = await seat(table, "gm", "player1");
    await roll(player, [3, 3, 3], "/mut");
    await setSettings(gm, { mutation: "drift" });
    await expect(await roll(player, [6, 1, 3], "/mut")).toContainText(/Total 3.*pool is now d4 d6 d8/s);
    await expect((await player.openSheet("Ada")).locator(".third-die-badge")).toHaveText("d4 d6 d8");
    await roll(player, [4, 2, 3], "/mut", [4, 6, 8]);
    expect(await mutationOf(gm, "Ada")).toBe("6 6 8 | 3");
    await click(gm, gm.lastCard(), "Undo");
    await setSettings(gm, { mutation: "faces" });
    expect(await mutationOf(gm, "Ada")).toBe("4 6 8 | 3");
    await expect(await endSession(gm)).toContainText("pool is now d4 d6 d8");

    await setSettings(gm, { mutation: "drift", extremes: true });
    const both = await roll(player, [1, 1, 4], "/mut", [4, 6, 8]);
    await expect(both).toContainText(/pool is now d4 d4 d8.*Atrophy/s);
    await expect(both).not.toContainText("stay as they are");
  });

  test("extremes and mutations take names, typed or drawn, and only a mega mutation's lasts", async ({ table }) => {
    const [gm, player] = await seat(table, "gm", "player1");
    const settings = await gm.openSettings();
    await settings.getByLabel("House rule: extremes").check();
    await settings.getByLabel("House rule: named mutations").check();
    await settings.getByLabel("Table of mutation names").selectOption({ label: "Mutations" });
    await click(gm, settings, /Save/);
    const name = async (card, button, text) => {
      await click(player, card, button);
      await dialogOf(player).getByLabel("Name", { exact: true }).fill(text);
      await click(player, dialogOf(player), "Save");
    };
    const atrophy = await roll(player, [1, 1, 5], "/mut");
    await name(atrophy, "Name it", "Weak knees");
    await expect(atrophy).toContainText(/Atrophy.*Weak knees/s);
    const gained = await roll(player, [3, 3, 3, 2], "/mut");
    await expect(gained).toContainText("Prehensile tail: It holds a torch");
    await name(gained, "Rename", "Third arm");
    const window = await openMutations(player);
    await expect(window).toContainText(/Third arm \(face 3\).*Weak knees \(atrophy\)/s);
    const names = (await player.openSheet("Ada")).locator(".third-die-sheet-names");
    await expect(names).toContainText("Third arm (face 3)");
    await expect(await roll(player, [3, 1, 6], "/mut")).toContainText("Third arm makes double 6");
    await expect(await roll(player, [3, 3, 3, 4], "/mut")).toContainText(/Third arm sets all three.*Gills/s);
    await expect(window).not.toContainText("(face 3)");
    await expect(await roll(player, [1, 2, 4], "/mut", [6, 6, 8])).toContainText("Grown for good: Gills");
    await expect(await endSession(gm)).toContainText(/Third arm, Weak knees.*Grown for good: Gills/s);
    await expect(names).toHaveText("Gills (permanent)");
  });

  test("a world setting takes the chance off cards", async ({ table }) => {
    const [gm] = await seat(table, "gm");
    const card = await roll(gm, [1, 2, 4], "/mut 5+");
    await expect(card).toContainText("34% chance");
    await setSettings(gm, { showOdds: false });
    await expect(card).not.toContainText("chance");
  });
});
