// Draws mutations' names from the world's roll table.
import { report } from "../../foundry/notify";
import { setting } from "../../foundry/settings";
import { MAX_DESCRIPTION, MAX_NAME } from "../../state/ledger-schema";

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
export function namingOf({ name, description }: Pick<TableResult.Implementation, "name" | "description">): Naming {
  const spaced = (description ?? "").replace(/<(?:br|\/p|\/li)\b/gi, " $&");
  const text = new DOMParser().parseFromString(spaced, "text/html").body.textContent;
  const whole = name || text.length > MAX_NAME;
  return { name: clipped(name || text, MAX_NAME), description: whole ? clipped(text, MAX_DESCRIPTION) : "" };
}

/** Undefined if there is nothing to draw. A table that cannot be rolled is reported, and stops no mutation. */
export async function drawnName(): Promise<Naming | undefined> {
  const [result] = (await nameTable()?.roll().catch(report))?.results ?? [];
  return result && namingOf(result);
}
