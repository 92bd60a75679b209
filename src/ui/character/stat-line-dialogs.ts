// Asking for the values that a stat line lacks, and editing it whole.
import { field } from "../../foundry/dialogs";
import { t } from "../../foundry/i18n";
import type { Speaking } from "../../foundry/rollers";
import { template } from "../../foundry/templates";
import type { Gap } from "../../rules/character";
import { orRefusal, Refusal } from "../../rules/refusal";
import { readAmount, readStatBlock } from "../../rules/stat-block";
import { statLineText } from "../../rules/stat-line";
import { editStatLine, pasteStatLine, setStatValue, statLineOf, type StatAnswer } from "../../state/stat-line";
import { showForm } from "../form-dialog";

export type ValueGap = Extract<Gap, { kind: "value" }>;

interface ValuesView {
  readonly question: string;
  readonly values: readonly { text: string; typed: string; isSkill: boolean; untrained: boolean }[];
  readonly hasCharacteristic: boolean;
  readonly pasted: string;
}

const drawValues = template<ValuesView>("dialogs/stat-values");
const drawStatLine = template<{ text: string; shared: boolean }>("dialogs/stat-line");

const titleFor = ({ speaker }: Speaking): string => t("StatLine.title", { name: speaker.alias ?? "" });

const refuses = (read: (text: string) => unknown, text: string): boolean =>
  orRefusal(() => read(text)) instanceof Refusal;

/** Whether a whole stat line was pasted where one value was asked for. */
const isStatBlock = (text: string): boolean => refuses(readAmount, text) && !refuses(readStatBlock, text);

function answerTo({ trait, name }: ValueGap, text: string, untrained: boolean): StatAnswer | [] {
  if (untrained) return { trait: "skill", name, text: null };
  if (!text || isStatBlock(text)) return [];
  return trait === "skill" ? { trait, name, text } : { trait, name, text, kind: /^\d+$/.test(text) ? "score" : "dm" };
}

async function keepValues({ roller }: Speaking, gaps: readonly ValueGap[], form: FormData): Promise<void> {
  const texts = gaps.map((_, i) => field(form, `value${i}`).trim());
  const answers = gaps.flatMap((gap, i) => answerTo(gap, texts[i]!, form.has(`untrained${i}`)));
  const pasted = field(form, "pasted").trim() || texts.find(isStatBlock);
  if (!pasted && !answers.length) throw new Refusal("statBlank");
  if (pasted) await pasteStatLine(roller, pasted);
  if (answers.length) await setStatValue(roller, ...answers);
}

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
    if (action === "save") await keepValues(speaking, gaps, form);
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
