// The roll window's form: what it holds, how it is read, and how it is shown.
import { difficultyText } from "../../cards/check-view";
import { targetText } from "../../cards/roll-view";
import { field, picked } from "../../foundry/dialogs";
import { signed, t } from "../../foundry/i18n";
import { ROLL_MODES, type RollMode } from "../../foundry/versions";
import { MAX_NUMBER } from "../../rules/arguments";
import { DIFFICULTIES, type Difficulty, type Dm } from "../../rules/check";
import { MAX_LINE } from "../../rules/reading/line";
import type { Game } from "../../rules/terms";
import type { Trait, Traits } from "../../systems/traits";
import { dmRows, readDms, readNumber } from "../fields";

export interface RollForm {
  readonly label: string;
  /** The DM picked with one click; `dms` are the typed ones. */
  readonly quickDm: number;
  readonly dms: readonly Dm[];
  readonly target: number | undefined;
  readonly characteristic: string;
  readonly skill: string;
  /** Undefined to follow the chat log's own selector. */
  readonly rollMode: RollMode | undefined;
  readonly ask: boolean;
  readonly secret: boolean;
}

export const BLANK_FORM: RollForm = {
  label: "",
  quickDm: 0,
  dms: [],
  target: undefined,
  characteristic: "",
  skill: "",
  rollMode: undefined,
  ask: false,
  secret: false,
};

const QUICK_DMS = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
/** MUTANTOR names no difficulties; these are the results that d6s can give. */
const MUTANTOR_TARGETS = [3, 4, 5, 6, 7, 8];

export function readRollForm(element: HTMLFormElement): RollForm {
  const form = new FormData(element);
  const ask = form.has("ask");
  return {
    label: field(form, "label").trim(),
    quickDm: readNumber(form, "quickDm") ?? 0,
    dms: readDms(form),
    target: readNumber(form, "target"),
    // Those who are asked bring their own.
    characteristic: ask ? "" : field(form, "characteristic"),
    skill: ask ? "" : field(form, "skill"),
    rollMode: picked(form, "rollMode", ROLL_MODES),
    ask,
    secret: ask && form.has("secret"),
  };
}

export const typedDms = ({ quickDm, dms }: RollForm): Dm[] => [
  ...(quickDm ? [{ value: quickDm, label: "" }] : []),
  ...dms,
];

const traitOptions = (traits: readonly Trait[], chosen: string) =>
  traits.map(({ id, label, value }) => ({ id, text: `${label} ${signed(value)}`, selected: id === chosen }));

function targetChips(of: Game, chosen: number | undefined) {
  const named = (Object.entries(DIFFICULTIES) as [Difficulty, number][]).map(([key, value]) => ({
    value,
    name: t(`Difficulty.${key}`),
    full: difficultyText(value),
  }));
  const chips = of === "traveller" ? named : MUTANTOR_TARGETS.map((value) => ({ value, full: targetText(value) }));
  return chips.map((chip) => ({ ...chip, text: targetText(chip.value), checked: chip.value === chosen }));
}

/** What templates/roll-window/form.hbs draws. */
export function rollFormView(form: RollForm, of: Game, traits: Traits, rows: number) {
  return {
    ...form,
    max: MAX_NUMBER,
    maxLabel: MAX_LINE,
    characteristics: traitOptions(traits.characteristics, form.characteristic),
    skills: traitOptions(traits.skills, form.skill),
    quickDms: QUICK_DMS.map((value) => ({ value, text: value ? signed(value) : "0", checked: value === form.quickDm })),
    dms: dmRows(form.dms, rows),
    targets: targetChips(of, form.target),
    noTarget: form.target === undefined,
    rollModes: ROLL_MODES.map((id) => ({ id, text: t(`RollMode.${id}`), selected: id === form.rollMode })),
  };
}
