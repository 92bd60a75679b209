import { combineModes, sumDms, type Dm, type Mode } from "./check";
import { cepheusDm, splitLine, type Part } from "./line-parts";
import { Refusal } from "./refusal";
import { assertDmSum, resolveDms, type LineDm, type Terms } from "./terms";

export const MAX_LINE = 1000;

/** The commands that roll, and that journal links may name. */
export const ROLL_COMMANDS = ["2d", "boon", "bane", "mut"] as const;
export type Command = (typeof ROLL_COMMANDS)[number] | "ask" | "odds";

export interface Line extends Terms {
  readonly secret: boolean;
}

export interface ParsedCheck {
  readonly mode: Mode;
  /** The sum of `dms`. */
  readonly dm: number;
  readonly dms: readonly Dm[];
  readonly target: number | undefined;
  readonly label: string;
}

/** Undoes what typesetting and input methods do to pasted text: ligatures, wide characters, invisible marks. */
export const tidy = (text: string): string =>
  text
    .replace(/[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/g, "")
    .replace(/[\uFB00-\uFB06\uFF01-\uFF5E]/g, (c) => c.normalize("NFKC"));

function partsOf(text: string): Part[] {
  if (typeof text !== "string") throw new TypeError('The text must be a string, such as "boon +1 8+".');
  if (text.length > MAX_LINE) throw new Refusal("tooLong", { max: MAX_LINE });
  return splitLine(/[^ -~]/.test(text) ? text.replace(/^[^#]+/, tidy) : text);
}

/** The words left over, with the punctuation that belongs to them, then everything after `#`. */
function labelOf(parts: readonly Part[]): string {
  if (!parts.some(({ type }) => type === "word" || type === "label")) return "";
  let label = "";
  let attached = true;
  for (const { type, text } of parts) {
    if (type === "label") return `${trimLabel(label)} ${text.slice(1).replace(/\s+/g, " ").trim()}`.trim();
    if (type !== "space" && type !== "punctuation") attached = type === "word";
    label += attached || /^["“”()]$/.test(text) ? text : " ";
  }
  return trimLabel(label);
}

const trimLabel = (label: string): string =>
  label.replace(/\s+/g, " ").replace(/^[ ,;:*_/\p{Pd}]+|[ ,;:*_/\p{Pd}]+$/gu, "");

/** Only in mid-phrase can `secret` be a mere word ("find the secret door"), and in a request it could be both. */
function readSecret(parts: readonly Part[], asking: boolean): readonly Part[] {
  if (!parts.some(({ type }) => type === "secret")) return parts;
  const solid = parts.filter(({ type }) => type !== "space");
  const inPhrase = (part: Part): boolean => [-1, 1].every((by) => solid[solid.indexOf(part) + by]?.type === "word");
  const alone = parts.some((part) => part.type === "secret" && !inPhrase(part));
  if (alone !== asking) throw new Refusal(asking ? "secretInLabel" : "secretNeedsAsk");
  return parts.map((part) => (part.type === "secret" && inPhrase(part) ? { type: "word", text: part.text } : part));
}

/** Reads what follows a command, such as `bane DM-1 10+ # Spot the ambush` after `/ask`. */
export function parseLine(text: string, command: Command = "2d"): Line {
  const parts = readSecret(partsOf(text), command === "ask");
  const mutantor = command === "mut" || parts.some(({ type }) => type === "mut");
  if (mutantor && !["mut", "ask", "odds"].includes(command)) throw new Refusal("mutNeedsMut");

  const modes: Mode[] = command === "boon" || command === "bane" ? [command] : [];
  const dms: LineDm[] = [];
  let target: Extract<Part, { type: "target" }> | undefined;
  for (const part of parts) {
    if (mutantor && (part.type === "mode" || (part.type === "target" && part.named))) {
      throw new Refusal("notMutantor", { text: part.text });
    }
    if (part.type === "stray") throw new Refusal("stray", { text: part.text });
    if (part.type === "mode") modes.push(...part.modes);
    else if (part.type === "dm") dms.push(part.dm);
    else if (part.type === "target") {
      if (target && target.target !== part.target) {
        throw new Refusal("twoTargets", { first: target.text, second: part.text });
      }
      target = part;
    }
  }
  // `Routine Mechanics (+2)` may well be Cepheus stating the difficulty twice, rather than a DM on top of it.
  const restated = target?.named && cepheusDm(target.target);
  const twice = restated && parts.find((part) => part.bracket && part.type === "dm" && part.dm.value === restated);
  if (twice) throw new Refusal("bracket", { text: twice.bracket! });
  assertDmSum(dms);
  const secret = parts.some(({ type }) => type === "secret");
  if (secret && !target) throw new Refusal("secretNeedsTarget");
  const game = mutantor ? "mutantor" : "traveller";
  return { game, ...combineModes(modes), dms, target: target?.target, label: labelOf(parts), secret };
}

/** Reads a check as typed after `/2d`, such as `boon +2 difficult`. `data` answers `@path` DMs. */
export function parseCheck(text: string, data?: object): ParsedCheck {
  const { mode, dms: typed, target, label } = parseLine(text);
  const dms = resolveDms(typed, data);
  return { mode, dm: sumDms(dms), dms, target, label };
}
