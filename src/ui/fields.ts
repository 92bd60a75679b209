// The form fields that the roll window and the dialogs share.
import { field } from "../foundry/dialogs";
import { MAX_NUMBER } from "../rules/arguments";
import type { Dm } from "../rules/check";
import { Refusal } from "../rules/refusal";

function whole(text: string): number | undefined {
  if (!text.trim()) return undefined;
  const value = Number(text);
  if (!Number.isInteger(value)) throw new Refusal("notWhole", { text });
  if (Math.abs(value) > MAX_NUMBER) throw new Refusal("tooLarge", { text, max: MAX_NUMBER });
  return value + 0;
}

/** A number field's value; undefined if it is empty. */
export const readNumber = (form: FormData, name: string): number | undefined => whole(field(form, name));

/** The rows of templates/dm-rows.hbs that have anything in them. */
export function readDms(form: FormData): Dm[] {
  const labels = form.getAll("dmLabel") as string[];
  return (form.getAll("dmValue") as string[]).flatMap((text, i) => {
    const [value, label] = [whole(text), labels[i]!.trim()];
    return value === undefined && !label ? [] : { value: value ?? 0, label };
  });
}

export interface DmRow {
  readonly value: number | string;
  readonly label: string;
  readonly max: number;
}

/** DMs as rows to edit, with blank ones up to `count`. */
export const dmRows = (dms: readonly Dm[], count: number): DmRow[] =>
  Array.from({ length: Math.max(count, dms.length) }, (_, i) => ({ value: "", label: "", ...dms[i], max: MAX_NUMBER }));
