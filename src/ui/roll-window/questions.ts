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

export interface Question {
  readonly text: string;
  readonly choices: readonly { readonly text: string; pick(): Promise<Outcome> }[];
  /** Any other count can be typed. */
  readonly counts?: boolean;
}

/** The option for the count that has been typed, unless that is none or is offered already. */
function typedOption({ each, options }: Doubt, typed: string): Patch[] {
  const count = orRefusal(() => wholeNumber(typed));
  if (!each || typeof count !== "number") return [];
  const option = counted(each, count);
  return options.some(({ dm }) => dm?.value === option.dm?.value) ? [] : [option];
}

function doubtAsked(doubt: Doubt, form: RollForm): Question {
  // The form has one field for a count, so several amounts take turns at it.
  const counts = doubt === form.doubts.find(({ each }) => each);
  const options = [...doubt.options, ...typedOption(doubt, counts ? form.count : "")];
  return {
    text: doubtQuestion(doubt),
    counts,
    choices: options.map((option) => ({
      text: optionText(doubt, option, worldRuleset()),
      pick: async () => (option.help ? "help" : (latest) => settled(latest, doubt, option)),
    })),
  };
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
          return complete && ((latest) => withTerms(latest, { skills: complete(termsIn(latest)).skills }));
        },
      })),
    }));
}

/** The open questions. Nothing is rolled or asked while there are any. */
export const questionsOf = (preset: RollPreset, form: RollForm): Question[] => [
  ...form.doubts.map((doubt) => doubtAsked(doubt, form)),
  ...skillsAsked(preset, form),
];
