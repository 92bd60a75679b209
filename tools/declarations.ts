import { posix } from "node:path";
import { readFiles } from "./files.ts";
import { run, TSC } from "./run.ts";
import { inTemporaryFolder } from "./temporary-folder.ts";

const RELATIVE_IMPORT = /(?<=\b(?:from |import[ (])["'])\.\.?(?:\/[^"']*)?(?=["'])/g;

/** The type declarations of the Foundry-free entry, by file name. */
export function declarations(): Map<string, string> {
  const files = inTemporaryFolder((folder) => {
    const emit = [
      "--noEmit",
      "false",
      "--declaration",
      "--emitDeclarationOnly",
      "--stripInternal",
      "--noCheck",
      "--outDir",
      folder,
    ];
    if (!run(process.execPath, [TSC, "-p", "tsconfig.lib.json", ...emit]))
      throw new Error("tsc wrote no declarations.");
    return readFiles(folder, ["."]);
  });

  // The sources leave extensions out and tsc copies that, but a project on `nodenext` resolves whole file names only.
  const withExtensions = (name: string, text: string) =>
    text.replace(RELATIVE_IMPORT, (path) => {
      const target = posix.join(posix.dirname(name), path);
      if (files.has(`${target}.d.ts`)) return `${path}.js`;
      return files.has(posix.join(target, "index.d.ts")) ? `${path}/index.js` : path;
    });
  return new Map([...files].map(([name, text]) => [name, withExtensions(name, text.toString())]));
}
