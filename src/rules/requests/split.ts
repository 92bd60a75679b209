// Splits what follows `/ask` into its tasks and whom each is for. What is left of each task is read as any line is.
import { Refusal } from "../refusal";
import { readAddress, type Address, type NameDoubt, type Names } from "./address";
import type { RequestKind } from "./kinds";

export interface SplitContext extends Names {
  /** Whether some text names a trait or a target, as each step does. */
  readonly isCheck: (text: string) => boolean;
  /** Whether it is certain that some text has a target. */
  readonly hasTarget: (text: string) => boolean;
}

export interface TaskText {
  readonly text: string;
  /** Empty if anyone may answer. */
  readonly names: readonly string[];
}

export interface RequestText {
  readonly kind: RequestKind | undefined;
  readonly tasks: readonly TaskText[];
  /** The `#` that starts the label of the whole request, and what follows it. */
  readonly label: string;
  readonly doubts: readonly NameDoubt[];
}

/** "Astrogation 4+ then Engineer 4+", "…, followed by …", "… -> …" */
const THEN = /[\s,;.]\s?(?:(?:and )?then|followed by)[\s,]\s?(?:an? )?|->|→/gi;
/** "Deception vs Recon", "Stealth, opposed by Recon", and in an address "Ada against Bram" */
const VERSUS = /[\s,]\s?(?:vs?\.?|versus|against|opposed (?:by|to))\s(?:an? )?/gi;
/** "Opposed Deception vs Recon", "an opposed check: …" */
const OPPOSED = /^(?:an )?opposed(?: check)?[:,]? /i;
/** "Ada with Bram", "Ada, helped by Bram": the leader comes first. */
const HELPED_BY = /,? (?:with help from|(?:together )?with|(?:helped|assisted|aided) by) /i;
/** "Bram and Cleo help Ada": the leader comes last. */
const HELPS = / (?:help|assist|aid)(?:s|ing)? /i;
/** "together Mechanic 10+", "Ada and Bram work together: …", "Mechanic 10+, working together" */
const TOGETHER = /^(?:work(?:ing)? )?together\b[:,]?|,? \(?(?:work(?:ing)? )?together\)?(?=:|\.?$)/i;
/** "secret Ada, Bram: Recon 8+" */
const ADDRESSED = /^(secret )?([^:：]+)[:：](.*)$/i;
/** "Pilot 8+, and if it fails then END 6+" holds a consequence, which is no step. "DM-2 if dark" is none. */
const CONDITION = /(?<!(?:\d|boon|bane) )\b(?:if(?! success)|unless)\b|\b(?:otherwise|fail\w*)\b/i;

const isInBrackets = (before: string): boolean => before.lastIndexOf("(") > before.lastIndexOf(")");

/** Cuts text at each joining word that has a task on both sides: "climb then jump" stays whole. */
function cut(text: string, joint: RegExp, isTask: (text: string) => boolean): string[] {
  const joints = [...text.matchAll(joint)];
  const pieces: string[] = [];
  let start = 0;
  joints.forEach(({ index, 0: word }, i) => {
    const [before, after] = [text.slice(start, index), text.slice(index + word.length, joints[i + 1]?.index)];
    if (isInBrackets(before) || !isTask(before) || !isTask(after)) return;
    pieces.push(before);
    start = index + word.length;
  });
  return [...pieces, text.slice(start)].map((piece) => piece.trim());
}

/** The lists of names in an address, in the order of their tasks. */
function listsOf(prefix: string, known: readonly string[]): { kind?: RequestKind; lists: string[] } {
  if (known.some((name) => name.toLowerCase() === prefix.toLowerCase())) return { lists: [prefix] };
  const [helped, helps, sides] = [prefix.split(HELPED_BY), prefix.split(HELPS), prefix.split(VERSUS)];
  if (helped.length === 2) return { kind: "together", lists: helped.reverse() };
  if (helps.length === 2) return { kind: "together", lists: helps };
  return sides.length === 2 ? { kind: "opposed", lists: sides } : { lists: [prefix] };
}

interface Piece {
  readonly text: string;
  readonly kind?: RequestKind | undefined;
  readonly addresses: readonly Address[];
}

function readPiece(piece: string, context: Names): Piece {
  const [, secret = "", prefix, rest = ""] = ADDRESSED.exec(piece) ?? [];
  const { kind, lists } = listsOf(prefix?.trim() ?? "", context.known);
  const addresses = readAddress(lists, context);
  return addresses ? { text: secret + rest.trim(), kind, addresses } : { text: piece, addresses: [] };
}

function piecesOf(head: string, context: SplitContext): { kind?: RequestKind; texts: string[] } {
  const steps = cut(head, THEN, (text) => !CONDITION.test(text) && context.isCheck(text));
  if (steps.length > 1) return { kind: "steps", texts: steps };
  // Both sides name a trait, or both a target: "Recon vs Difficult" is one check.
  const cuts = [context.namesTrait, context.hasTarget].map((isSide) => cut(head.replace(OPPOSED, ""), VERSUS, isSide));
  const sides = cuts.find((texts) => texts.length > 1);
  if (sides) return { kind: "opposed", texts: sides };
  const alone = head.replace(TOGETHER, "").trim();
  return alone !== head && context.isCheck(alone) ? { kind: "together", texts: [alone] } : { texts: [head] };
}

/** Splits a request such as `Ada: Astrogation 4+ then Bram: Engineer 4+ # Jump`. */
export function splitRequest(typed: string, context: SplitContext): RequestText {
  const line = typed.replace(/\s+/g, " ");
  // A name may hold a number after a hash: "Guard #2".
  const [head = ""] = line.split(/#(?!\d+[,:])/);
  const split = piecesOf(head.trim(), context);
  const pieces = split.texts.map((text) => readPiece(text, context));
  const first = pieces[0]!;
  const kind = split.kind ?? first.kind;
  const isMixed = (piece: Piece): boolean => (piece.kind ?? kind) !== kind || !!piecesOf(piece.text, context).kind;
  if (kind && (pieces.some(isMixed) || (kind === "opposed" && pieces.length > 2))) throw new Refusal("mixedRequest");
  // One check can serve both tasks, and a step without names is for those of the step before.
  if (kind && pieces.length === 1) pieces.push({ text: first.text, addresses: [] });
  let names: readonly string[] = [];
  const tasks = pieces.map(({ text, addresses }, i) => {
    const address = addresses[0] ?? first.addresses[i];
    names = address?.names ?? (kind === "opposed" ? [] : names);
    return { text, names };
  });
  const doubts = pieces.flatMap(({ addresses }) => addresses).flatMap((address) => address.doubts);
  return { kind, tasks, label: line.slice(head.length), doubts };
}
