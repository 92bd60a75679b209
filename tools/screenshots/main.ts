// Takes the manual's pictures from the built module, at the practice table.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../../sandbox/server.ts";
import { Table } from "../../tests/support/seats.ts";
import { launchOptions } from "../chromium.ts";
import { MODULE_FOLDER, ROOT } from "../project.ts";
import { adventurePicture } from "./adventure.ts";
import { oddsPictures } from "./odds.ts";
import { playPictures } from "./play.ts";

const server = await serve({ moduleDir: MODULE_FOLDER, port: 0 });
const browser = await chromium.launch(launchOptions());
try {
  for (const pictures of [adventurePicture, playPictures, oddsPictures]) {
    const context = await browser.newContext({ viewport: { width: 1400, height: 1600 } });
    await pictures(new Table(context, server.url, { system: "twodsix-like" }), join(ROOT, "docs/images"));
    await context.close();
  }
} finally {
  await browser.close();
  await server.close();
}
