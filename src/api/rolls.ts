import type { CheckRoll } from "../dice/check-roll";
import type { MutantorRoll } from "../dice/mutantor-roll";
import { ROLL_MODES, rollModeNamed } from "../foundry/versions";
import { performRoll, type Rolled, type RollOrder } from "../play/rolls/perform";
import { assertList, assertOneOf, assertWhole } from "../rules/arguments";
import { MODES, type CheckOutcome, type Mode } from "../rules/check";
import { MAX_LINE } from "../rules/line";
import { POLICIES, type Policy } from "../rules/middle-die";
import type { MutantorOutcome } from "../rules/mutantor";
import { Refusal } from "../rules/refusal";
import type { Game } from "../rules/terms";
import { speakingFor, type Who } from "./who";

export interface RollOptions {
  readonly actor?: Who;
  readonly dm?: number;
  /** Further DMs, each with a label to show. */
  readonly dms?: readonly { readonly value: number; readonly label?: string }[];
  readonly target?: number;
  readonly label?: string;
  /** `public`, `gm`, `blind` or `self`, or Foundry 13's name for one. Defaults to the mode picked in chat. */
  readonly rollMode?: string;
  /** False rolls without a message, and changes nobody. */
  readonly post?: boolean;
}

const OPTIONS = ["actor", "dm", "dms", "target", "label", "rollMode", "post"];

function text(name: string, value: unknown = ""): string {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string.`);
  if (value.length > MAX_LINE) throw new Refusal("tooLong", { max: MAX_LINE });
  return value;
}

/** The order that a macro means. An unknown option is refused: a misspelt `rollMode` would otherwise make a private roll public. */
function orderFrom(of: Game, options: RollOptions, ownOption: string, mode: Mode = "normal"): RollOrder {
  for (const key in options) assertOneOf("Each option", key, [...OPTIONS, ownOption]);
  const { dm = 0, dms = [], target, post } = options;
  assertWhole("dm", dm);
  assertList("dms", dms);
  for (const each of dms) assertWhole("Each value in dms", each?.value);
  if (target !== undefined) assertWhole("target", target);
  const rollMode = options.rollMode === undefined ? undefined : rollModeNamed(options.rollMode);
  if (options.rollMode !== undefined) assertOneOf("rollMode", rollMode ?? options.rollMode, ROLL_MODES);
  const all = [...(dm ? [{ value: dm, label: "" }] : []), ...dms].map(({ value, label }) => ({
    value,
    label: text("A DM's label", label),
  }));
  return {
    ...speakingFor(options.actor),
    terms: { game: of, mode, dms: all, target, label: text("label", options.label) },
    rollMode,
    post,
  };
}

/** Undefined if a `third-die.preRoll` hook cancelled the roll. */
export async function rollCheck(
  options: RollOptions & { mode?: Mode } = {},
): Promise<(CheckOutcome & Rolled<CheckRoll>) | undefined> {
  const { mode = "normal" } = options;
  assertOneOf("mode", mode, MODES);
  const rolled = (await performRoll(orderFrom("traveller", options, "mode", mode))) as Rolled<CheckRoll> | undefined;
  return rolled && { ...rolled.roll.outcome!, ...rolled };
}

/** Without `choose`, a choice of wild dice is left open on the card and the roll stands as `keep`. */
export async function rollMutantor(
  options: RollOptions & { choose?: Policy } = {},
): Promise<(MutantorOutcome & Rolled<MutantorRoll> & { total: number }) | undefined> {
  const { choose } = options;
  if (choose !== undefined) assertOneOf("choose", choose, POLICIES);
  const rolled = (await performRoll({ ...orderFrom("mutantor", options, "choose"), choose })) as
    Rolled<MutantorRoll> | undefined;
  return rolled && { ...rolled.roll.outcome!, total: rolled.roll.total!, ...rolled };
}
