// The roll window's timeframe, and the choice of going faster or slower.
import { timeframeText } from "../../cards/time-text";
import { signed, t } from "../../foundry/i18n";
import { paceDm, type Rules } from "../../rules/rulesets";
import type { Terms } from "../../rules/terms";
import { LADDERS, paced, type Timeframe } from "../../rules/timeframe";
import { selecting, type Option } from "../fields";

export interface TimeView {
  /** Empty if the timeframe is given. */
  readonly timeframes: readonly Option[];
  readonly paces: readonly { value: number; text: string; time: string | undefined; checked: boolean }[];
}

function timeframeOptions(chosen: Timeframe | undefined, rules: Rules): Option[] {
  const steps = new Set([...LADDERS[rules.pace?.ladder ?? "mongoose"], ...(chosen ? [chosen.seconds] : [])]);
  const options = [...steps]
    .sort((a, b) => a - b)
    .map((seconds) => ({ value: String(seconds), text: timeframeText({ count: 1, size: 6, ...chosen, seconds }) }));
  return selecting(String(chosen?.seconds ?? ""), [{ value: "", text: t("Window.none") }, ...options]);
}

/** Each pace that the ruleset and the timeframe allow. The usual one is there to go back to from any other. */
function paces({ timeframe, pace: chosen = 0 }: Pick<Terms, "timeframe" | "pace">, rules: Rules): TimeView["paces"] {
  const { steps = 0, ladder = "mongoose" } = rules.pace ?? {};
  if (!steps && !chosen) return [];
  return Array.from({ length: 2 * steps + 1 }, (_, i) => i - steps).flatMap((value) => {
    const moved = timeframe && paced(timeframe, value, ladder);
    if (timeframe && !moved) return [];
    const name = t(value < 0 ? "Time.faster" : "Time.slower");
    const text = value ? `${name} ${signed(paceDm(value, rules) ?? 0)}` : t("Window.usualPace");
    return { value, text, time: moved && timeframeText(moved), checked: value === chosen };
  });
}

export const timeView = (terms: Pick<Terms, "timeframe" | "pace">, rules: Rules, fixed: boolean): TimeView => ({
  timeframes: fixed ? [] : timeframeOptions(terms.timeframe, rules),
  paces: paces(terms, rules),
});
