import { click, dialogOf, latestCard, mutate, mutationOf, roll } from "./support/play";
import { expect, test } from "./support/table";

const throwsOf = (user) =>
  user.page.evaluate(() =>
    standIn.animations.map(({ dice }) =>
      dice.map(
        (die) => `${die.type}:${die.result}${die.appearance.background ? " wild" : ""}${die.throw ? " late" : ""}`,
      ),
    ),
  );

for (const profile of [
  { foundry: 13, dsn: 5, system: "dnd5e-like" },
  { foundry: 14, dsn: 6 },
  { foundry: 14, dsn: 6, unknowns: "b" },
]) {
  test.describe(JSON.stringify(profile), () => {
    test.use({ profile });

    test("dice fall once and together, mixed pools too, and wild dice have their own look", async ({ table }) => {
      const gm = await table.join("gm");
      await gm.select("Ada");
      await roll(gm, [2, 5, 6], "/boon");
      await mutate(gm, "Ada", { faces: [3] });
      await click(gm, await roll(gm, [3, 4, 4], "/r 3d6mut"), "5, stay mutated");
      await mutate(gm, "Ada", { sizes: [6, 6, 8] });
      await roll(gm, [1, 3, 8], "/mut", [6, 6, 8]);
      await click(gm, await roll(gm, [1, 2], "/2d"), "Amend");
      await dialogOf(gm).getByLabel("Add a bane").check();
      await click(gm, dialogOf(gm), "Amend", [4]);
      await expect(gm.lastCard()).toContainText("Amended");
      expect(await throwsOf(gm)).toEqual([
        ["d6:2", "d6:5", "d6:6"],
        ["d6:3 wild", "d6:4", "d6:4"],
        ["d6:1", "d6:3 wild", "d8:8"],
        ["d6:1", "d6:2"],
        ["d6:4"],
      ]);
    });

    test("the badge, a request's row and the hook wait for the dice", async ({ table }) => {
      const [gm, player] = [await table.join("gm"), await table.join("player1")];
      await gm.say("/ask mut");
      const sheet = await player.openSheet("Ada");
      await player.page.evaluate(() => {
        standIn.setAnimationTime(1500);
        // Each thing is noted as it appears, with whether the dice had landed.
        globalThis.seen = {};
        const note = (what) => (seen[what] ??= standIn.animations[0].finished);
        Hooks.on("third-die.mutation", () => note("hook"));
        const look = () =>
          [".third-die-badge", ".third-die-row"].filter((each) => document.querySelector(each)).forEach(note);
        new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
      });
      await click(player, await latestCard(player), "Roll for Ada", [4, 4, 4]);
      await expect(sheet.locator(".third-die-badge")).toContainText("4");
      expect(await player.page.evaluate(() => seen)).toEqual({
        hook: true,
        ".third-die-badge": true,
        ".third-die-row": true,
      });
    });
  });
}

test("wild dice that were entered by hand are not thrown again", async ({ table }) => {
  const player = await table.join("player1", { dsn: 6, dice: "manual" });
  await mutate(player, "Ada", { faces: [3] });
  for (const [posted, text] of ["/mut", "/r 3d6mut"].entries()) {
    await player.type(text);
    const fields = player.page.locator(".roll-resolver").getByRole("spinbutton");
    for (const [i, face] of ["3", "1", "5"].entries()) await fields.nth(i).fill(face);
    await player.page.keyboard.press("Enter");
    await expect(player.page.locator("#chat .third-die-wild")).toHaveCount(posted + 1);
  }
  expect(await throwsOf(player)).toEqual([]);
});

test("the badge still appears if the dice never land", async ({ table }) => {
  const player = await table.join("player1", { dsn: "stuck" });
  const badge = (await player.openSheet("Ada")).locator(".third-die-badge");
  await roll(player, [4, 4, 4], "/mut");
  expect(await mutationOf(player, "Ada")).toBe("6 6 6 | 4");
  await expect(badge).toContainText("4", { timeout: 15_000 });
});
