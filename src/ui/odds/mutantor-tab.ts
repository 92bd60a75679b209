import { targetText } from "../../cards/roll-view";
import { signed, t, type TextKey } from "../../foundry/i18n";
import { atLeast, mean, type Odds } from "../../odds/distribution";
import { forecast, type ForecastInput } from "../../odds/forecast";
import { DRIFTS, eventChances, mutantorOdds } from "../../odds/mutantor-odds";
import type { Setup } from "../../odds/setup";
import type { Policy } from "../../rules/middle-die";
import { EXTREMES, KINDS } from "../../rules/mutantor";
import { readNumber } from "../fields";
import { barFigure, lineFigure, type Series } from "./charts";
import type { Figure, Row, Tab } from "./figure";
import { recent } from "./recent";
import { readSetup, setupText, sideName, SIDES, type Side } from "./setups";
import { chanceText, decimalText, textRow } from "./text";

const rollsIn = (form: FormData): number => readNumber(form, "rolls") ?? 0;

/** A forecast's work grows with its rolls times the sets of mutant faces, which the smallest die limits. */
const QUICK_FORECAST = 2000;

const oneRoll = recent((setup: Setup) => ({ odds: mutantorOdds(setup), events: eventChances(setup) }));
const manyRolls = recent((input: ForecastInput) => forecast(input).series);

const shifted = (odds: Odds, dm: number): Odds => new Map([...odds].map(([result, chance]) => [result + dm, chance]));

/** Every kind of roll, and the events of any house rule that either set-up has. */
function eventRows(setups: readonly Setup[]): Row[] {
  const events = setups.map((setup) => oneRoll(setup).events);
  const row = (event: keyof (typeof events)[0], key: TextKey): Row =>
    textRow(
      t(key),
      events.map((chances) => chanceText(chances[event])),
    );
  const extremes = setups.some(({ rules }) => rules.extremes) ? EXTREMES : [];
  const drifts = setups.some(({ rules }) => rules.mutation === "drift") ? DRIFTS : [];
  return [
    ...KINDS.map((kind) => row(kind, `Kind.${kind}`)),
    ...extremes.map((extreme) => row(extreme, `Event.${extreme}.title`)),
    ...drifts.map((drift) => row(drift, `Odds.Event.${drift}`)),
  ];
}

/** One of the two events that a forecast follows. Each has a chart to itself, since one is far the rarer. */
function forecastFigure(form: FormData, which: 0 | 1): Figure {
  const side = form.get("forecast") as Side;
  const setup = readSetup(form, side);
  // The forecast refuses a bad count in words of its own.
  const rolls = rollsIn(form);
  const drifting = setup.rules.mutation === "drift";
  const event = (drifting ? DRIFTS : (["mutation", "mega"] as const))[which];
  const lineOf = (look: Policy): Series<readonly number[]> => ({
    name: t(`Odds.Line.${look}`),
    look,
    // Drifting dice are never wild, so one forecast serves both choices.
    data: manyRolls({ ...setup, choose: drifting ? "keep" : look, rolls })[event],
  });
  const [keep, best] = [lineOf("keep"), lineOf("best")];
  // Of two lines that lie on each other, one would seem to be missing.
  const alike = keep.data.every((chance, n) => Math.abs(chance - best.data[n]!) < 1e-9);
  const series = alike ? [{ ...keep, name: t("Odds.Line.both") }] : [keep, best];
  return { ...lineFigure(t(`Odds.Forecast.${event}`), series, rolls), about: [setupText(side, setup)] };
}

/** Two set-ups compared over one roll, and either of them over a game session. */
export const mutantorTab: Tab = {
  slowFields: {
    rolls: (form) => readSetup(form, form.get("forecast") as Side).sizes[0]! * rollsIn(form) > QUICK_FORECAST,
  },

  results(form) {
    const dm = readNumber(form, "dm") ?? 0;
    const target = readNumber(form, "target");
    const setups = SIDES.map((side) => readSetup(form, side));
    const series = SIDES.map((side, i): Series<Odds> => {
      return { name: sideName(side), look: i ? "normal" : "mutant", data: shifted(oneRoll(setups[i]!).odds, dm) };
    });
    const means = series.map(({ data }) => decimalText(mean(data)));
    const chances = target === undefined ? undefined : series.map(({ data }) => chanceText(atLeast(data, target)));
    const [a, b] = (chances ?? means) as [string, string];
    const headline =
      target === undefined
        ? t("Odds.mutantorMean", { a, b, dm: signed(dm) })
        : t("Odds.mutantorChance", { a, b, dm: signed(dm), target: targetText(target) });
    return {
      headline,
      about: [...setups.map((setup, i) => setupText(SIDES[i]!, setup, setup.choose)), headline],
      figures: {
        totals: (narrow) => barFigure(series, form, target, narrow),
        events: () => ({
          title: t("Odds.Figure.events"),
          corner: t("Odds.outcome"),
          columns: series.map(({ name }) => name),
          rows: [
            textRow(t("Odds.mean"), means),
            ...(chances ? [textRow(t("Odds.success"), chances)] : []),
            ...eventRows(setups),
          ],
        }),
        firstForecast: () => forecastFigure(form, 0),
        secondForecast: () => forecastFigure(form, 1),
      },
    };
  },
};
