import { DESCRIBERS, DETERMINERS, FOLLOWERS, LEAD_INS, NEGATIONS, words } from "./english";
import { isCapital, isOneOf, isTrait, isWord, type Part } from "./part";

/** `DEX` */
const CODE = /^[A-Z]{3}\b/;
const LINKS = words("and with at is on");
const OF = words("of for");

/**
 * What comes before a name. `open` is the start of the line, a mark, another part, or a word such as "throw" or
 * "using". `bound` is a word such as "the" or "no", which makes prose of it. `prose` is any other word.
 */
export function before({ previous }: Part): "open" | "bound" | "prose" {
  if (previous?.kind === "or") return isWord(previous.previous) ? "prose" : "open";
  if (previous?.kind === "if") return "bound";
  if (!previous || !isWord(previous) || LEAD_INS.has(previous.key) || previous.key === "any") return "open";
  // These go on with a check: "Recon check at Difficult", "8+ with DEX", "roll for Stealth".
  const { key, previous: earlier } = previous;
  if (LINKS.has(key) && earlier && !isWord(earlier)) return "open";
  if (OF.has(key) && (earlier?.kind === "check" || (earlier?.kind === "difficulty" && earlier.firm))) return "open";
  const binds = key === "of" || key.endsWith("'s") || DETERMINERS.has(key) || DESCRIBERS.has(key) || NEGATIONS.has(key);
  return binds ? "bound" : "prose";
}

/**
 * What comes after a name. `open` is the end of the line, a mark or another part. `follower` is a word such as "to",
 * which can come after a check as well as in prose. `prose` is any other word.
 */
export function after({ next }: Part): "open" | "follower" | "prose" {
  if (next?.kind === "or") return isWord(next.next) ? "follower" : "open";
  if (next?.kind === "if" || isOneOf(next, FOLLOWERS)) return "follower";
  return isWord(next) ? "prose" : "open";
}

/** Whether a name has a capital that its place does not explain, as in "spot the ambush Recon 8+". */
export const standsOut = (part: Part): boolean =>
  isCapital(part) && (!isCapital(part.previous) || (isTrait(part) && CODE.test(part.text)));
