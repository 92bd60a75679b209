// "Which skill?": for a speciality that a check leaves open, or a name that nobody knows.
import { t } from "../../foundry/i18n";
import type { Speaking } from "../../foundry/rollers";
import { UNTRAINED } from "../../rules/character";
import type { SkillGap, ValueGap } from "../../rules/sheet";
import { splitSkill } from "../../rules/skills";
import type { Terms } from "../../rules/terms";
import { hasAdapter } from "../../systems";
import { askForValues } from "./stat-line-dialogs";

/** What an answer does to a check's terms. */
export type Completion = (terms: Terms) => Terms;

/** A question, and its answers. Picking one may ask something further, and gives nothing if the user backs out. */
export interface SkillQuestion {
  readonly text: string;
  readonly choices: readonly { readonly text: string; pick(): Promise<Completion | undefined> }[];
}

/** Puts other skills, or none, in the place of one. */
const replacing =
  (name: string, ...others: string[]): Completion =>
  (terms) => ({ ...terms, skills: terms.skills?.flatMap((each) => (each === name ? others : each)) });

/** The same for the skill that was meant, which also corrects a label that is only the name. */
const correcting =
  (name: string, meant: string): Completion =>
  (terms) => ({ ...replacing(name, meant)(terms), label: terms.label === name ? meant : terms.label });

/** Asks for values. Those that the user would roll without are left out of the terms. */
export async function completeValues(speaking: Speaking, gaps: readonly ValueGap[]): Promise<Completion | undefined> {
  const action = await askForValues(speaking, gaps);
  const kept = (names: readonly string[] = []): string[] =>
    names.filter((name) => action === "save" || !gaps.some((gap) => gap.name === name));
  return (
    action && ((terms) => ({ ...terms, skills: kept(terms.skills), characteristics: kept(terms.characteristics) }))
  );
}

/** The question for a gap in one roller's skills. */
export function skillQuestion({ kind, name, options }: SkillGap, speaking: Speaking): SkillQuestion {
  const choice = (text: string, ...skills: string[]) => ({ text, pick: async () => replacing(name, ...skills) });
  const skill = kind === "speciality" ? splitSkill(name).skill : name;
  const text = t(`Gap.${kind}`, { name: speaking.speaker.alias ?? "", skill });
  const choices = options.map((option) => ({ text: option, pick: async () => correcting(name, option) }));
  if (kind === "speciality") return { text, choices };
  const learn = {
    text: t("Gap.learn"),
    pick: () => completeValues(speaking, [{ kind: "value", trait: "skill", name }]),
  };
  return {
    text,
    choices: [
      ...choices,
      ...(hasAdapter(speaking.roller) ? [] : [learn]),
      choice(t("Character.untrained"), UNTRAINED),
      choice(t("Doubt.Option.words")),
    ],
  };
}
