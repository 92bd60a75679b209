// What reading characteristics and reading skills have in common.
import { Refusal } from "../refusal";
import type { Amount } from "../stat-line";

/** A path into a roller's data: `@skills.recon`. */
export const PATH = String.raw`@[\w.-]*\w`;

/** A pattern that finds every match, in either case. */
export const pattern = (source: string): RegExp => new RegExp(source, "giu");

/** A path, a number, or one of Traveller's digits above 9: A is 10, and H is 17. */
export const amountOf = (text: string): Amount =>
  text.startsWith("@") ? text : /^[a-h]$/i.test(text) ? parseInt(text, 18) : Number(text) + 0;

/** Adds an entry, unless the text has already said something else of it: it may hold two characters. */
export function add<T>(
  entries: Record<string, T>,
  key: string,
  name: string,
  entry: T,
  gist: (entry: T) => unknown,
): void {
  if (Object.hasOwn(entries, key) && gist(entries[key]!) !== gist(entry)) throw new Refusal("statTwice", { name });
  entries[key] = entry;
}
