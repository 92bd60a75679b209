// The form fields that the roll window and the dialogs share.
import { field } from "../foundry/dialogs";
import { MAX_NUMBER } from "../rules/arguments";
import type { Dm } from "../rules/check";
import { orRefusal, Refusal } from "../rules/refusal";

/** A number as books print it, once its spaces are gone: `2`, `+2`, `DM-2`, `-2DM`, `(8+)`. */
const PRINTED = /^\(?(?:DM:?)?(?:([+-]?\d+)(?:DM)?|(\d+)\+)\)?$/i;

/** A whole number as it is typed or pasted, with any dash for a minus; undefined for no text. */
export function wholeNumber(typed: string): number | undefined {
  const text = typed.trim();
  if (!text) return undefined;
  const plain = text
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\p{Cf}|(?<!\d\s*)\s|\s(?!\s*\d)/gu, "");
  const [, dm, target] = PRINTED.exec(plain) ?? [];
  const value = Number(dm ?? target);
  if (Number.isNaN(value)) throw new Refusal("notWhole", { text });
  if (Math.abs(value) > MAX_NUMBER) throw new Refusal("tooLarge", { text, max: MAX_NUMBER });
  // Adding 0 turns −0 into 0.
  return value + 0;
}

/** The value of a field of templates/number.hbs; undefined if it is empty. */
export const readNumber = (form: FormData, name: string): number | undefined => wholeNumber(field(form, name));

const STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** For `keydown`: the up and down arrows step a field of templates/number.hbs, as they would a number input. */
export function stepNumber(event: KeyboardEvent): void {
  const [input, step] = [event.target as HTMLInputElement, STEPS[event.key]];
  if (!step || input.role !== "spinbutton") return;
  const value = orRefusal(() => wholeNumber(input.value) ?? 0);
  if (value instanceof Refusal) return;
  event.preventDefault();
  input.value = String(value + step);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** The texts of all a form's fields with one name. */
export const fields = (form: FormData, name: string): string[] =>
  form.getAll(name).filter((value) => typeof value === "string");

/** A row of templates/dm-rows.hbs. Its value is text while it is being typed. */
export interface DmRow {
  readonly value: number | string;
  readonly label: string;
}

/** The rows of templates/dm-rows.hbs as they stand, so that they can be shown again after a refusal. */
export function typedRows(form: FormData): DmRow[] {
  const labels = fields(form, "dmLabel");
  return fields(form, "dmValue").map((value, i) => ({ value, label: labels[i] ?? "" }));
}

/** The DMs of the rows that have anything in them. */
export const dmsOf = (rows: readonly DmRow[]): Dm[] =>
  rows.flatMap((row) => {
    const [value, label] = [wholeNumber(String(row.value)), row.label.trim()];
    return value === undefined && !label ? [] : { value: value ?? 0, label };
  });

/** The DMs that a form holds. */
export const readDms = (form: FormData): Dm[] => dmsOf(typedRows(form));

/** DMs as rows to edit, with blank ones up to `count`. */
export const dmRows = (dms: readonly DmRow[], count: number): DmRow[] =>
  Array.from({ length: Math.max(count, dms.length) }, (_, i) => dms[i] ?? { value: "", label: "" });

/** An entry of a drop-down, for templates/options.hbs. */
export interface Option {
  readonly value: string;
  readonly text: string;
  readonly selected?: boolean;
}

/** A drop-down's entries, with the one of this value selected. */
export const selecting = (value: string | undefined, options: readonly Option[]): Option[] =>
  options.map((option) => ({ ...option, selected: option.value === value }));
