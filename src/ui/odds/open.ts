import { speakAs, type Roller } from "../../foundry/rollers";
import { parseQuestion } from "../../odds/question";
import { readingContext } from "../../play/rolls/reading-context";
import { resolveTerms } from "../../play/rolls/resolve";
import { sumDms, type Mode } from "../../rules/check";
import type { Game } from "../../rules/terms";
import { completeTerms } from "../complete-terms";
import { formsView } from "./forms";
import { showOddsWindow } from "./window";

/** The roll whose odds the window opens on. */
export interface OddsPreset {
  readonly game: Game;
  readonly mode: Mode;
  readonly dm: number;
  readonly target: number | undefined;
  readonly roller: Roller;
  /** The GM is keeping the target from the players. */
  readonly secret?: boolean | undefined;
}

/** Opens the window on a check or a MUTANTOR roll. It posts nothing, since the target may be a GM's secret. */
export async function openOdds({ game, ...terms }: OddsPreset): Promise<void> {
  await showOddsWindow(formsView({ ...terms, tab: game === "mutantor" ? "mutantor" : "checks" }));
}

/** Takes `boon +1 8+`, `Recon INT 8+`, `mut 5+` or `4d6boon + 1d8 - 2 15+`, and refuses anything else before a window opens. */
export async function openOddsFromText(text: string, roller: Roller): Promise<void> {
  const question = parseQuestion(text, readingContext([roller]));
  if ("formula" in question) {
    return showOddsWindow(formsView({ ...question, tab: "formula", mode: "normal", dm: 0, roller }));
  }
  const terms = await completeTerms(question, speakAs(roller));
  if (!terms) return;
  const { game, mode, dms, target } = resolveTerms(terms, roller);
  return openOdds({ game, mode, dm: sumDms(dms), target, roller });
}
