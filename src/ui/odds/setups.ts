// The two MUTANTOR set-ups: their fields, and their words.
import { poolText, t, type TextKey } from "../../foundry/i18n";
import { setupOf, type Setup } from "../../odds/setup";
import { BONUS_SCALES, MUTATION_RULES, type HouseRules } from "../../rules/house-rules";
import { POLICIES, type Policy } from "../../rules/middle-die";
import { LADDER, MAX_FACE, type Mutation } from "../../rules/mutation";

export const SIDES = ["a", "b"] as const;
export type Side = (typeof SIDES)[number];

/** The source's own example of a mutant face. */
const EXAMPLE_FACE = 3;

export const sideName = (side: Side): string => t(`Odds.Side.${side}`);

/** The options of a drop-down or a row of chips. */
export const choices = <const T>(values: readonly T[], chosen: T, text: (value: T) => string) =>
  values.map((value) => ({ value, text: text(value), chosen: value === chosen }));

function fieldsOf(side: Side, { sizes, faces, choose, rules }: Setup) {
  const menu = <V>(name: string, label: TextKey, values: readonly V[], chosen: V, keyOf: (value: V) => TextKey) => ({
    name: `${side}.${name}`,
    label: t(label),
    options: choices(values, chosen, (value) => t(keyOf(value))),
  });
  return {
    side,
    name: sideName(side),
    dice: sizes.map((chosen, i) => ({
      label: t("Choice.die", { number: i + 1 }),
      options: choices(LADDER, chosen, (size) => t("Die.size", { size })),
    })),
    faces: Array.from({ length: MAX_FACE }, (_, i) => ({ face: i + 1, chosen: faces.includes(i + 1) })),
    menus: [
      menu("choose", "Odds.choose", POLICIES, choose, (value) => `Settings.choose.${value}`),
      menu("bonus", "Odds.bonus", BONUS_SCALES, rules.bonus, (value) => `Settings.bonus.${value}`),
      menu("mutation", "Odds.mutation", MUTATION_RULES, rules.mutation, (value) => `Settings.mutation.${value}`),
    ],
    extremes: rules.extremes,
  };
}

/**
 * The first set-up is the roller's own under `best`, as on cards. The second differs from it: it keeps the mutation if
 * there is one, and otherwise has one.
 */
export function setupFields({ sizes, faces }: Mutation, rules: HouseRules) {
  const own: Setup = { sizes, faces, choose: "best", rules };
  const other: Setup = setupOf(own).faces.length
    ? { ...own, choose: "keep" }
    : { ...own, faces: [EXAMPLE_FACE], rules: { ...rules, mutation: "faces" } };
  return [fieldsOf("a", own), fieldsOf("b", other)];
}

/** A face that none of the dice has is left out, as its chip is hidden. */
export function readSetup(form: FormData, side: Side): Setup {
  const sizes = form.getAll(`${side}.size`).map(Number);
  const faces = form.getAll(`${side}.face`).map(Number);
  return setupOf({
    sizes,
    faces: faces.filter((face) => face <= Math.max(...sizes)),
    choose: form.get(`${side}.choose`) as Policy,
    rules: {
      bonus: form.get(`${side}.bonus`) as HouseRules["bonus"],
      mutation: form.get(`${side}.mutation`) as HouseRules["mutation"],
      extremes: form.has(`${side}.extremes`),
    },
  });
}

/** A set-up in words, for a post. A forecast covers both choices, so it gives none. */
export function setupText(side: Side, { sizes, faces, rules }: Setup, choose?: Policy): string {
  const value = [
    t(faces.length ? "Sheet.mutated" : "Sheet.pool", { pool: poolText(sizes), faces: faces.join(", ") }),
    choose && faces.length && t(`Odds.About.${choose}`),
    rules.bonus !== "standard" && t("Odds.About.bonus", { bonus: t(`Settings.bonus.${rules.bonus}`) }),
    rules.mutation === "drift" && t("Odds.About.drift"),
  ];
  return t("Odds.pair", { name: sideName(side), value: value.filter(Boolean).join(" ") });
}
