import { expect, test } from "vitest";
import { writeFiles } from "./files.ts";
import { measureScripts } from "./script-size.ts";
import { inTemporaryFolder } from "./temporary-folder.ts";

// The script is over its budget, as the benchmark reports. These bounds are not that budget: they stop it growing unnoticed.
test.each([
  ["startup", 256_000],
  ["total", 292_000],
])("the built module's %s script has not grown past %i bytes", (part, bytes) => {
  expect(measureScripts()[part]).toBeLessThanOrEqual(bytes);
});

test("start-up counts static imports once and in bytes, but no dynamic import or source map", () => {
  const startup = {
    "scripts/main.js": 'import"./a.js";export*from"./b.js";import("./lazy.js")',
    "scripts/a.js": 'import"./main.js";"é"',
    "scripts/b.js": 'import"./a.js"',
  };
  const bytes = Buffer.byteLength(Object.values(startup).join(""));
  inTemporaryFolder((folder) => {
    writeFiles(folder, { ...startup, "scripts/lazy.js": "1234", "scripts/main.js.map": "{}" });
    writeFiles(folder, { "module.json": '{"esmodules":["scripts/main.js"]}' });
    expect(measureScripts(folder)).toEqual({ startup: bytes, total: bytes + 4 });
  });
});
