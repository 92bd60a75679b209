// Draws mutations' names from the world's roll table.
import { report } from "../../foundry/notify";
import type { Roller } from "../../foundry/rollers";
import { setting } from "../../foundry/settings";
import { stateOf, nameablesIn } from "../../state/ledger";
import { MAX_DESCRIPTION, MAX_NAME } from "../../state/ledger-schema";
import { findLedger } from "../../state/mutations";
import { sessions } from "../../state/session";

/** What a mutation is called, and a line about it. Both are plain text. */
export interface Naming {
  readonly name: string;
  readonly description: string;
}

/** The table that names are drawn from, if the house rule is on and one is chosen. */
export const nameTable = (): RollTable.Implementation | undefined =>
  setting("names") ? game.tables.get(setting("nameTable")) : undefined;

function clipped(text: string, max: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > max ? `${line.slice(0, max - 1)}…` : line;
}

/** A table's result as a naming. Its description is HTML, and serves as the name if it has none. */
function namingOf({ name, description }: Pick<TableResult.Implementation, "name" | "description">): Naming {
  const spaced = (description ?? "").replace(/<(?:br|\/p|\/li)\b/gi, " $&");
  const text = new DOMParser().parseFromString(spaced, "text/html").body.textContent;
  const whole = name || text.length > MAX_NAME;
  return { name: clipped(name || text, MAX_NAME), description: whole ? clipped(text, MAX_DESCRIPTION) : "" };
}

/** How often a name that is taken is drawn again. A small table may have no other. */
const MAX_DRAWS = 8;

function namesOf(roller: Roller): string[] {
  const ledger = findLedger(roller);
  return ledger ? nameablesIn(stateOf(ledger, sessions())).map(({ name }) => name) : [];
}

/**
 * Draws a name, avoiding those that the party has and any that are `unwanted`. Undefined if there is nothing to draw.
 * A table that cannot be rolled is reported, and stops no mutation.
 */
export async function drawnName(...unwanted: string[]): Promise<Naming | undefined> {
  const table = nameTable();
  if (!table) return undefined;
  const taken = [...unwanted, ...game.users.contents.flatMap((user) => namesOf(user.character ?? user))];
  for (let draws = 1; ; draws++) {
    const [result] = (await table.roll().catch(report))?.results ?? [];
    const naming = result && namingOf(result);
    if (!naming || !taken.includes(naming.name) || draws === MAX_DRAWS) return naming;
  }
}
