// Asking for the values that a stat line lacks, and editing it whole.
import { field } from "../../foundry/dialogs";
import { t } from "../../foundry/i18n";
import type { Speaking } from "../../foundry/rollers";
import { template } from "../../foundry/templates";
import type { ValueGap } from "../../rules/sheet";
import { readAnswers } from "../../rules/stat-block/answers";
import { statLineText } from "../../rules/stat-line";
import { addToStatLine, editStatLine, statLineOf } from "../../state/stat-line";
import { showForm } from "../form-dialog";

interface ValuesView {
  readonly question: string;
  readonly values: readonly { text: string; typed: string; isSkill: boolean; untrained: boolean }[];
  readonly hasCharacteristic: boolean;
  readonly pasted: string;
}

const drawValues = template<ValuesView>("dialogs/stat-values");
const drawStatLine = template<{ text: string; shared: boolean }>("dialogs/stat-line");

const titleFor = ({ speaker }: Speaking): string => t("StatLine.title", { name: speaker.alias ?? "" });

/** Asks for some values of a roller's stat line, and keeps them. The user may also roll `without` them, or back out. */
export function askForValues(speaking: Speaking, gaps: readonly ValueGap[]): Promise<"save" | "without" | undefined> {
  const view = (typed = new FormData()): ValuesView => ({
    question: t("StatLine.question", { name: speaking.speaker.alias ?? "" }),
    values: gaps.map(({ trait, name }, i) => ({
      text: t(trait === "skill" ? "StatLine.level" : "StatLine.score", { name }),
      typed: field(typed, `value${i}`),
      isSkill: trait === "skill",
      untrained: typed.has(`untrained${i}`),
    })),
    hasCharacteristic: gaps.some(({ trait }) => trait === "characteristic"),
    pasted: field(typed, "pasted"),
  });
  const buttons = { save: t("Dialog.save"), without: t("StatLine.without") };
  return showForm({ title: titleFor(speaking), draw: drawValues, view, buttons }, async ({ action, form }) => {
    const answers = gaps.map((gap, i) => ({
      gap,
      text: field(form, `value${i}`),
      untrained: form.has(`untrained${i}`),
    }));
    if (action === "save") await addToStatLine(speaking.roller, readAnswers(answers, field(form, "pasted")));
    return action;
  });
}

/** Lets the owner of a roller rewrite its stat line. */
export async function showStatLine(speaking: Speaking): Promise<void> {
  const { roller } = speaking;
  const shown = statLineOf(roller);
  const view = (typed: FormData | undefined) => ({
    text: typed ? field(typed, "statLine") : statLineText(shown),
    shared: roller instanceof TokenDocument,
  });
  const dialog = { title: titleFor(speaking), draw: drawStatLine, view, buttons: { save: t("Dialog.save") } };
  await showForm(dialog, ({ form }) => editStatLine(roller, shown, field(form, "statLine")));
}
