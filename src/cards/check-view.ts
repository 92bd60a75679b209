import { numeral, signed, t } from "../foundry/i18n";
import { checkChance } from "../odds/chance";
import {
  DIFFICULTIES,
  resolveCheck,
  sumDms,
  type Band,
  type CheckOutcome,
  type Difficulty,
  type Dm,
  type Mode,
} from "../rules/check";
import type { Terms } from "../rules/terms";
import { chanceText, dmViews, targetText, verdictOf, type Remark, type RollView } from "./roll-view";

/** What a check is scored from. */
export interface CheckDice {
  readonly mode: Mode;
  readonly rolled: readonly number[];
  readonly dms: readonly Dm[];
  readonly target?: number | undefined;
}

/** A check's terms, as resolved for its roller, with its dice. */
export interface Check extends Omit<Terms, "game"> {
  readonly rolled: readonly number[];
  readonly original?: CheckDice | undefined;
}

export const MODE_ICONS: Readonly<Record<Mode, string>> = {
  bane: "fa-angles-down",
  normal: "fa-dice",
  boon: "fa-angles-up",
};

export const outcomeOf = ({ mode, rolled, dms, target }: CheckDice): CheckOutcome =>
  resolveCheck({ mode, rolled, target, dm: sumDms(dms) });

/** "Difficult (10+)", or just "9+" for a target with no name. */
export function difficultyText(target: number): string {
  const name = (Object.keys(DIFFICULTIES) as Difficulty[]).find((each) => DIFFICULTIES[each] === target);
  return name
    ? t("Card.difficulty", { name: t(`Difficulty.${name}`), target: targetText(target) })
    : targetText(target);
}

function amendment(original: CheckDice): Remark {
  const { mode, rolled, dms, target } = original;
  const text = t(target === undefined ? "Card.amendedFrom" : "Card.amendedFromAgainst", {
    mode: t(`Mode.${mode}`),
    dice: rolled.join(" "),
    dm: signed(sumDms(dms)),
    total: numeral(outcomeOf(original).total),
    target: targetText(target ?? 0),
  });
  return { tone: "plain", icon: "fa-pen", title: t("Card.amended"), text };
}

const effectVerdict = (effect: number, band: Band): RollView["verdict"] => ({
  ...verdictOf(effect >= 0, t("Card.effect", { effect: signed(effect), band: t(`Band.${band}`) })),
  effect: signed(effect),
});

/** A check's card, in words. */
export function checkView(check: Check): RollView {
  const { mode, rolled, dms, target } = check;
  const { total, kept, effect, band } = outcomeOf(check);
  return {
    look: mode,
    title: check.label || t("Card.check"),
    tag: { icon: MODE_ICONS[mode], text: t(`Mode.${mode}`) },
    dice: rolled.map((face, i) => {
      const counted = kept[i]!;
      return { face, counted, dropped: !counted, text: t(counted ? "Die.counted" : "Die.dropped", { face }) };
    }),
    dms: dmViews(dms),
    total: numeral(total),
    reason: undefined,
    verdict: effect === undefined || !band ? undefined : effectVerdict(effect, band),
    target: target === undefined ? undefined : difficultyText(target),
    chance: target === undefined ? undefined : chanceText(() => checkChance(mode, sumDms(dms), target)),
    remarks: check.original ? [amendment(check.original)] : [],
  };
}
