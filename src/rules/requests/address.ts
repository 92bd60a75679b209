// Tells an address, as in "Ada, Bram: Recon 8+", from a title, as in "Dodging a Patrol: Stealth 8+".
import { isWithinSlips } from "../slips";

/** A word of an address that may or may not mean one of `options`. */
export interface NameDoubt {
  readonly text: string;
  readonly options: readonly string[];
}

/** Who can be addressed. */
export interface Names {
  readonly known: readonly string[];
  /** The answers to earlier doubts, by their text: the names meant, or none if it was part of a title. */
  readonly settled?: ReadonlyMap<string, readonly string[]> | undefined;
  /** Whether some text names a skill or a characteristic, as a token called Medic does. */
  readonly namesTrait: (text: string) => boolean;
}

/** The names that a list gives, and the doubts that have to be settled before it is whole. */
export interface Address {
  readonly names: readonly string[];
  readonly doubts: readonly NameDoubt[];
}

/** "Ada, Bram and Cleo", "Ada & Bram", "Ada or Bram" */
const BETWEEN_NAMES = /\s*[,;&/+]\s*(?:(?:and|or)\s+)?|\s+(?:and|or)\s+/i;

/** The words of a name, without case, accents or punctuation. */
const wordsOf = (name: string): string[] =>
  name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const keyOf = (name: string): string => wordsOf(name).join("");

/** A slip of the keys, a name cut short, or a plural: "Brma", "Cle", "the guards". */
function resembles(typed: string, name: string): boolean {
  const key = keyOf(typed.replace(/^the\s/i, ""));
  const isNear = (word: string): boolean => word.startsWith(key) || isWithinSlips(word.length < 7 ? 1 : 2, key, word);
  return key.length > 1 && [keyOf(name), ...wordsOf(name)].some((word) => word.length > 2 && isNear(word));
}

/** One name is certain if it is typed whole, or is the only one with that first word. */
function readName(text: string, { known, settled, namesTrait }: Names): Address {
  const chosen = settled?.get(text);
  if (chosen) return { names: chosen, doubts: [] };
  const key = keyOf(text);
  const whole = known.filter((name) => key && keyOf(name) === key);
  const byFirstWord = known.filter((name) => wordsOf(name)[0] === key);
  const meant = whole.length || byFirstWord.length > 1 ? whole : byFirstWord;
  if (meant.length && !namesTrait(text)) return { names: meant, doubts: [] };
  const options = meant.length ? meant : known.filter((name) => resembles(text, name));
  return { names: [], doubts: [{ text, options }] };
}

/** Reads each list of an address. Undefined if they are a title: nothing in them is like a name, or the GM says so. */
export function readAddress(lists: readonly string[], names: Names): Address[] | undefined {
  const read = lists.map((list) => {
    const isOneName = names.known.some((name) => name.toLowerCase() === list.toLowerCase());
    return (isOneName ? [list] : list.split(BETWEEN_NAMES)).filter(Boolean).map((text) => readName(text, names));
  });
  const all = read.flat();
  const isNamelike = (each: Address): boolean => each.names.length > 0 || !!each.doubts[0]?.options.length;
  if (!all.some(isNamelike) || all.some((each) => !each.names.length && !each.doubts.length)) return undefined;
  return read.map((list) => ({
    names: list.flatMap((each) => each.names),
    doubts: list.flatMap((each) => each.doubts),
  }));
}
