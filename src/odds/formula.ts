import { MAX_NUMBER } from "../rules/arguments";
import { MAX_EXTRA_DICE } from "../rules/check";
import { MAX_LINE } from "../rules/reading/line";
import { tidy } from "../rules/reading/tokens";
import { Refusal } from "../rules/refusal";
import { MAX_DICE, MAX_SIZE, type Pool } from "./pool-odds";

/** A pool that is added (1) or subtracted (−1). */
export interface SignedPool extends Pool {
  readonly sign: number;
}

/** A sum of pools and a whole number. */
export interface Formula {
  readonly pools: readonly SignedPool[];
  readonly constant: number;
}

const SIGN = /[+\p{Pd}\u2212\u02D7]/u;
const FLAVOR = /\[[^[\]]*\]$/;
const DICE = /^(\d*)\s*d(\d*)([^]*)$/i;
/** A bare `d` must touch its dice, since `2d6 d8` is more likely a missing plus than a drop. */
const KEEP_OR_DROP = /^(?:\s+(?=k|d[hl]))?([kd])([hl]?)(\d*)$/i;
const BOON_OR_BANE = /\s*(boon|bane)(\d*)/gi;

/** Cuts at each sign outside brackets, so that a refusal can name `(1d6 + 2) * 2` whole. */
function splitTerms(text: string): { text: string; sign: number }[] {
  const terms: { text: string; sign: number }[] = [];
  let term = "";
  let signs = "";
  let depth = 0;
  let inFlavor = false;
  const finish = (): void => {
    // A sign with nothing after it stands as a term, to be refused.
    terms.push({ text: term.trim() || signs, sign: (-1) ** signs.replaceAll("+", "").length });
    term = signs = "";
  };
  for (const character of text) {
    if (character === "[" || character === "]") inFlavor = character === "[";
    else if (!inFlavor) depth += +"({".includes(character) - +")}".includes(character);
    if (inFlavor || depth > 0 || !SIGN.test(character)) term += character;
    else {
      if (term.trim()) finish();
      signs += character === "+" ? "+" : "-";
    }
  }
  finish();
  return terms;
}

/** Reads `kh2`, `dl` or `boon2bane`. A keep or drop with no number takes one die. */
function withModifiers(count: number, size: number, modifiers: string): Pool | undefined {
  const [, action, end, digits] = KEEP_OR_DROP.exec(modifiers.toLowerCase()) ?? [];
  if (action) {
    const number = Math.min(Number(digits || 1), count);
    // Foundry does not document keeping or dropping no dice, or dropping them all, so those are not guessed at.
    if (!number || (action === "d" && number === count)) return undefined;
    return action === "k"
      ? { count, size, keep: number, from: end === "l" ? "lowest" : "highest" }
      : { count, size, keep: count - number, from: end === "h" ? "lowest" : "highest" };
  }
  if (modifiers.replace(BOON_OR_BANE, "")) return undefined;
  let net = 0;
  for (const [, word, extra] of modifiers.toLowerCase().matchAll(BOON_OR_BANE)) {
    // A roll refuses this many extra dice even if others would cancel them.
    if (Number(extra) > MAX_EXTRA_DICE) return { count: Infinity, size, keep: count, from: "highest" };
    net += (word === "boon" ? 1 : -1) * Number(extra || 1);
  }
  return { count: count + Math.abs(net), size, keep: count, from: net < 0 ? "lowest" : "highest" };
}

function readPool(term: string): Pool | undefined {
  const [matched, count, size, modifiers = ""] = DICE.exec(term) ?? [];
  // Traveller's `2D` leaves the six out, but its `2DD` means ten times the roll and is no drop.
  if (!matched || (!size && (!count || /^d(?![hl])/i.test(modifiers)))) return undefined;
  const faces = Number(size || 6);
  return faces ? withModifiers(Number(count || 1), faces, modifiers) : undefined;
}

/** Reads a sum such as `4d6boon + 1d8[fire] - 2`, and refuses by name any term whose odds cannot be computed. */
export function parseFormula(typed: string): Formula {
  if (typeof typed !== "string") throw new TypeError('The formula must be a string, such as "4d6boon + 1d8 - 2".');
  if (typed.length > MAX_LINE) throw new Refusal("tooLong", { max: MAX_LINE });
  const formula = tidy(typed).trim();
  if (!formula) throw new Refusal("oddsEmpty");

  const pools: SignedPool[] = [];
  let constant = 0;
  let dice = 0;
  for (const { text, sign } of splitTerms(formula)) {
    const term = text.replace(FLAVOR, "").trim();
    if (/^\d+$/.test(term)) {
      if (Number(term) > MAX_NUMBER) throw new Refusal("tooLarge", { text, max: MAX_NUMBER });
      constant += sign * Number(term);
      continue;
    }
    const pool = readPool(term);
    if (!pool) throw new Refusal("oddsTerm", { text });
    if (pool.count > MAX_DICE || pool.size > MAX_SIZE) {
      throw new Refusal("oddsPool", { text, dice: MAX_DICE, faces: MAX_SIZE });
    }
    dice += pool.count;
    if (pool.keep) pools.push({ ...pool, sign });
  }
  if (dice > MAX_DICE) throw new Refusal("oddsTooLarge", { max: MAX_DICE });
  return { pools, constant };
}
