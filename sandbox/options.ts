/** The page's query options. The first value of each is the default. */
export const OPTIONS = {
  user: ["gm", "player1", "player2", "player3", "player4", "gm2"],
  foundry: [14, 13],
  system: ["plain", "dnd5e-like", "twodsix-like", "mgt2e-like", "cepheus-like", "pf2e-like"],
  module: ["on", "off"],
  /** How keys are found in a run of modifiers such as `khmin2`. */
  matcher: ["front", "anywhere"],
  /** `b` takes the other side of each fact about Foundry that no source settles. */
  unknowns: ["a", "b"],
  /** Dice So Nice's major version; `stuck` is a 5 whose dice never land, and `own` a 5 set to show only the user's own. */
  dsn: ["off", 5, 6, "stuck", "own"],
  dice: ["digital", "manual"],
  theme: ["dark", "light"],
  canvas: ["on", "off"],
  /** Another package that got to the modifier `boon`, the command `/boon` and some helper names first. */
  rival: ["off", "on"],
  /** Draws each new message a second time, as a pop-up. */
  popups: ["off", "on"],
} as const;

/** A full set of options. `browser` names the browser whose client settings the tab uses. */
export type Profile = { [Key in keyof typeof OPTIONS]: (typeof OPTIONS)[Key][number] } & {
  lang: string;
  browser: string;
};

/** Reads a query string, and throws on an option or a value that does not exist. */
export function parseOptions(query: string): Partial<Profile> {
  const entries = [...new URLSearchParams(query)].map(([key, text]) => {
    if (key === "lang" || key === "browser") return [key, text];
    if (!Object.hasOwn(OPTIONS, key)) throw new Error(`The practice table has no option "${key}".`);
    const values: readonly (string | number)[] = OPTIONS[key as keyof typeof OPTIONS];
    const value = values.find((candidate) => String(candidate) === text);
    if (value === undefined) throw new Error(`"${key}" must be one of ${values.join(", ")}, not "${text}".`);
    return [key, value];
  });
  return Object.fromEntries(entries) as Partial<Profile>;
}
