import { targetText } from "../../cards/roll-view";
import { numeral, t } from "../../foundry/i18n";
import { atLeast, mean } from "../../odds/distribution";
import { parseFormula } from "../../odds/formula";
import { formulaOdds } from "../../odds/formula-odds";
import { readNumber } from "../fields";
import { barFigure } from "./charts";
import type { Tab } from "./figure";
import { recent } from "./recent";
import { chanceText, decimalText } from "./text";

/** Up to this many faces on all the dice together, the odds fit in a frame. */
const QUICK_FACES = 1000;

const oddsOfFormula = recent(formulaOdds);
const formulaIn = (form: FormData): string => (form.get("formula") as string).trim();

/** Any sum of dice and numbers. */
export const formulaTab: Tab = {
  slowFields: {
    formula: (form) =>
      parseFormula(formulaIn(form)).pools.reduce((faces, { count, size }) => faces + count * size, 0) > QUICK_FACES,
  },

  results(form) {
    const formula = formulaIn(form);
    const target = readNumber(form, "target");
    const data = oddsOfFormula(formula);
    const totals = [...data.keys()];
    const spread = { mean: decimalText(mean(data)), from: numeral(totals[0]!), to: numeral(totals.at(-1)!) };
    const headline =
      target === undefined
        ? t("Odds.formulaMean", spread)
        : t("Odds.formulaChance", { ...spread, target: targetText(target), chance: chanceText(atLeast(data, target)) });
    return {
      headline,
      about: [formula, headline],
      figures: {
        totals: (narrow) => barFigure([{ name: t("Odds.chance"), look: "boon", data }], form, target, narrow),
      },
    };
  },
};
