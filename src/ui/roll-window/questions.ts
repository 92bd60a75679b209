// What the roll window asks before it rolls: the doubts of a typed line, then which skill is meant.
import { gapsOf } from "../../play/rolls/resolve";
import { counted, type Doubt, type Patch } from "../../rules/reading/doubts";
import { orRefusal, Refusal } from "../../rules/refusal";
import { worldRuleset } from "../../systems/ruleset";
import { skillQuestion } from "../character/skill-question";
import { doubtQuestion, optionText } from "../doubt-text";
import { wholeNumber } from "../fields";
import { settled, withTerms, type RollForm } from "./form";
import type { RollPreset } from "./purpose";

/** What a choice does to the form, or that the user only wanted help. */
type Outcome = ((form: RollForm) => RollForm) | "help" | undefined;

export interface Choice {
  readonly text: string;
  pick(): Promise<Outcome>;
}

export interface Question {
  readonly text: string;
  readonly choices: readonly Choice[];
  /** Any count can be typed, and `typed` is the choice that it stands for. */
  readonly counts?: boolean;
  readonly typed?: Choice | undefined;
}

/** The option for the count that has been typed, if that is one. */
function typedOption({ each }: Doubt, text: string): Patch | undefined {
  const count = orRefusal(() => wholeNumber(text));
  return each && typeof count === "number" ? counted(each, count) : undefined;
}

function doubtAsked(doubt: Doubt, form: RollForm): Question {
  const choiceOf = (option: Patch): Choice => ({
    text: optionText(doubt, option, worldRuleset()),
    pick: async () => (option.help ? "help" : (latest) => settled(latest, doubt, option)),
  });
  // The form has one field for a count, so several amounts take turns at it.
  const counts = doubt === form.doubts.find(({ each }) => each);
  const option = counts ? typedOption(doubt, form.count) : undefined;
  const typed = option && choiceOf(option);
  const choices = doubt.options.map(choiceOf);
  if (typed && !choices.some(({ text }) => text === typed.text)) choices.push(typed);
  return { text: doubtQuestion(doubt), choices, counts, typed };
}

/** With several rollers the answers may differ, so each of those is asked as the roll is made. */
function skillsAsked(preset: RollPreset, form: RollForm): Question[] {
  const termsIn = ({ terms }: RollForm) => ({ ...terms, dms: [] });
  const gaps = form.ask || preset.others?.length ? [] : orRefusal(() => gapsOf(termsIn(form), preset.roller));
  return (gaps instanceof Refusal ? [] : gaps)
    .filter((gap) => gap.kind !== "value")
    .map((gap) => skillQuestion(gap, preset))
    .map(({ text, choices }) => ({
      text,
      choices: choices.map((choice) => ({
        text: choice.text,
        async pick() {
          const complete = await choice.pick();
          return complete && ((latest) => withTerms(latest, complete(termsIn(latest))));
        },
      })),
    }));
}

/** The open questions. Nothing is rolled or asked while there are any. */
export const questionsOf = (preset: RollPreset, form: RollForm): Question[] => [
  ...form.doubts.map((doubt) => doubtAsked(doubt, form)),
  ...skillsAsked(preset, form),
];
