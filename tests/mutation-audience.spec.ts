// A face, a name or a grown die is as hidden as the roll that it came from.
import { clearChat, setOwners } from "./support/mutations";
import { mutate, mutationOf, onBothVersions, openMutations, roll, seat, setSettings, click } from "./support/play";
import { expect, test } from "./support/table";

onBothVersions(() => {
  test("a GM's own roll for a character changes nothing on her player's page", async ({ table }) => {
    const [gm, player] = await seat(table, "gm", "player1");
    await mutate(gm, "Ada", { faces: [3] });
    const card = await roll(player, [3, 4, 4], "/mut");
    const parts = [card.locator(".third-die"), await openMutations(player), await player.openSheet("Ada")];
    const page = () => Promise.all(parts.map((part) => part.innerHTML()));
    const before = await page();
    await gm.select("Ada");
    await gm.setMode("self");
    await roll(gm, [5, 5, 5], "/mut");
    await roll(gm, [1, 2, 4], "/r 3d6mut");
    expect(await page()).toEqual(before);
    await click(player, card, "6, mutation ends");
    expect(await mutationOf(gm, "Ada")).toBe("6 6 6 |");
  });

  test("the party sees public mutations, and not even a co-owner sees a private one", async ({ table }) => {
    const [gm, player, other] = await seat(table, "gm", "player1", "player2");
    await setSettings(gm, { names: true, nameTable: await gm.page.evaluate(() => game.tables.contents[0].id) });
    const rowOf = async (user) => (await openMutations(user)).locator(".third-die-mutant", { hasText: "Ada" });
    const [own, others] = [await rowOf(player), await rowOf(other)];
    await roll(player, [2, 2, 2, 1], "/mut");
    await expect(others).toContainText(/Third eye \(face 2\)\s+It sees in the dark/);
    await expect(others.getByRole("button")).toHaveCount(0);

    await setOwners(gm, { "Player 2": true });
    const sheet = await other.openSheet("Ada");
    const page = () => Promise.all([others.innerHTML(), sheet.innerHTML()]);
    const before = await page();
    await player.setMode("gm");
    await roll(player, [5, 5, 5, 4], "/mut");
    await player.setMode("public");
    await roll(player, [1, 3, 4], "/mut 5+");
    await expect(other.lastCard()).toContainText("Mutated on 2, but");
    // The chance with face 2 alone.
    await expect(other.lastCard()).toContainText("65% chance");
    await player.setMode("gm");
    await roll(player, [5, 5, 5, 6], "/mut");
    await clearChat(gm);
    await expect(own).toContainText(/d6 d6 d8.*Extra arm \(permanent\)/s);
    expect(await page()).toEqual(before);
  });
});
