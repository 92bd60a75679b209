import { decimal, poolText, t } from "../foundry/i18n";
import { GAMES } from "../rules/terms";
import type { RecapCard } from "./recap-card";

export interface RecapView {
  readonly title: string;
  readonly rows: readonly { name: string; lines: readonly string[] }[];
  readonly notes: readonly string[];
}

export function recapView({ rows, more }: RecapCard): RecapView {
  return {
    title: t("Recap.title"),
    rows: rows.map((row) => ({
      name: row.name,
      lines: [
        ...(row.faces.length ? [t("Recap.mutated", { faces: row.faces.join(", ") })] : []),
        ...(row.sizes.length ? [t("Recap.grew", { pool: poolText(row.sizes) })] : []),
        ...(row.names.length ? [t("Recap.names", { names: row.names.join(", ") })] : []),
        ...GAMES.filter((each) => row[each].rolls).map((each) => {
          const { rolls, rolled, expected } = row[each];
          return t(`Recap.${each}`, { rolls, rolled: decimal(rolled / rolls), expected: decimal(expected / rolls) });
        }),
      ],
    })),
    notes: [...(more ? [t("Recap.more", { more })] : []), ...(rows.length ? [] : [t("Recap.empty")])],
  };
}
