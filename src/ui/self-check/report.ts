import type { Outcome } from "./probe";

const versioned = ({ id, version }: { id: string; version: string }): string => `${id} ${version}`;

/** Text for a bug report, in English but for the causes. It names packages and the browser, and nothing in the world. */
export function reportOf(outcomes: readonly Outcome[]): string {
  const modules = game.modules.filter(({ active }) => active);
  return [
    `Foundry ${game.release.version}, ${versioned(game.system)}, ${game.i18n.lang}, ${game.user.isGM ? "GM" : "player"}`,
    `Modules: ${modules.map(versioned).join(", ")}`,
    navigator.userAgent,
    ...outcomes.map(({ id, status, cause }) => `${status} ${id}${cause && `: ${cause}`}`),
  ].join("\n");
}
