import { decimal, percent } from "../../foundry/i18n";
import type { Row } from "./figure";

export const chanceText = (chance: number): string => percent(chance, 1);

/** Rounded first, so that a mean a hair below zero gets no minus sign. */
export const decimalText = (value: number): string => decimal(Math.round(value * 100) / 100 + 0).replace("-", "−");

export const textRow = (head: string, texts: readonly string[]): Row => ({
  head,
  cells: texts.map((text) => ({ text })),
});
