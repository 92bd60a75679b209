import { isTrait, type Kind, type Part } from "./part";
import { asWords } from "./tokens";

/** What a card shows in its own way, so that its title does not have to. */
const SHOWN_APART: ReadonlySet<Kind> = new Set(["target", "difficulty", "dm", "mode", "dice", "pace", "secret", "mut"]);

/** Words in doubt stay in the label, if one answer is that they are only words. */
const isInLabel = ({ kind, doubt }: Part): boolean =>
  !SHOWN_APART.has(kind) || (doubt !== undefined && !["target", "difficulty", "spelling"].includes(doubt.kind));

/** `Recon ( , )` */
const EMPTY_BRACKETS = /\([ ,;]*\)|\[[ ,;]*\]/g;
/** `Recon (, INT ; ) , quickly` */
const LOOSE_MARKS = /(?<=[([])[ ,;]+|[ ,;]{1,3}(?=[)\]])| (?=[,;] )/g;
/** `: Recon –` */
const OUTER_MARKS = /^[ ,;:*_/\p{Pd}]+|(?<![ ,;:*_/\p{Pd}])[ ,;:*_/\p{Pd}]+$/gu;
/** The marks that go when the part before them does, as the comma of `8+, Dock`. */
const PUNCTUATION = /[,;:.!?/-]/;

/** Clears away the brackets and marks that are left hanging where words were taken out. */
const trimmed = (label: string): string =>
  asWords(label).replace(EMPTY_BRACKETS, "").replace(LOOSE_MARKS, "").replace(/ {2,}/g, " ").replace(OUTER_MARKS, "");

/** The words of a line, with the marks that belong to them, and then everything after `#` as it was typed. */
export function labelOf(parts: readonly Part[], text: string): string {
  if (!parts.some((part) => part.kind !== "mark" && isInLabel(part))) return "";
  let label = "";
  let end = 0;
  let attached = true;
  for (const part of parts) {
    label += text.slice(end, part.start);
    end = part.end;
    if (part.kind === "label") {
      // `Recon INT 8+ # Spot him` is "Recon INT: Spot him".
      const last = parts.findLast((each) => each !== part && each.kind !== "mark" && isInLabel(each));
      const typed = part.text.slice(1).replace(/\s+/g, " ").trim();
      return [trimmed(label), typed].filter(Boolean).join(isTrait(last) || last?.kind === "timeframe" ? ": " : " ");
    }
    if (part.kind !== "mark") attached = isInLabel(part);
    label += attached || (part.kind === "mark" && !PUNCTUATION.test(part.key)) ? part.text : " ";
  }
  return trimmed(label + text.slice(end));
}

/** A word that says nothing once the rest of its label has gone. */
const LEFT_OVER = /^(?:check|roll|throw)$/i;

/** A label with other words, or none, in the last place where these stand whole. */
export function reworded(label: string, words: string, instead: string): string {
  const escaped = words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const last = [...label.matchAll(new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, "gu"))].at(-1);
  if (!last) return label;
  return trimmed(label.slice(0, last.index) + instead + label.slice(last.index + words.length)).replace(LEFT_OVER, "");
}
