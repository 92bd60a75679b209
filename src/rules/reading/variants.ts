import { skillKey } from "../skills";
import type { Doubt, Patch } from "./doubts";
import { isTarget, isTrait, type Part } from "./part";
import { asWords } from "./tokens";

/** One way of making the check. `Admin 8+ or Stealth 10+` has two. */
interface Variant {
  skills?: readonly string[];
  characteristics?: readonly string[];
  target?: number;
  /** An "or" comes before it, so that the roller may take the better one. */
  readonly offered: boolean;
}

const TRAITS = ["skills", "characteristics"] as const;

const keyOf = (names: readonly string[] | undefined): string | undefined => names?.map(skillKey).join();

const clashes = (variant: Variant, { target, ...gives }: Patch): boolean =>
  (target !== undefined && (variant.target ?? target) !== target) ||
  TRAITS.some((trait) => gives[trait] && variant[trait] && keyOf(variant[trait]) !== keyOf(gives[trait]));

/** Groups skills, characteristics and targets. A new variant begins after "or", and where a part clashes with the last. */
function variantsOf(parts: readonly Part[]): Variant[] {
  const variants: Variant[] = [];
  let offered = false;
  for (const part of parts) {
    if (part.kind === "or" && part.zone === "check") offered = true;
    else if (part.kind === "word" && part.previous?.kind !== "or") offered = false;
    if (part.doubt || !(isTrait(part) || isTarget(part))) continue;
    const last = variants.at(-1);
    if (last && !offered && !clashes(last, part.gives)) Object.assign(last, part.gives);
    else variants.push({ ...part.gives, offered });
    offered = false;
  }
  return variants;
}

const distinct = <Value>(values: readonly (Value | undefined)[]): Value[] =>
  [...new Set(values)].filter((value) => value !== undefined);

/** The best of all variants as one check, if that gives the roller no pairing that the text does not. */
function merged(variants: readonly Variant[]): Patch | undefined {
  const patch: { skills?: string[]; characteristics?: string[] } = {};
  let varying = 0;
  for (const trait of TRAITS) {
    const named = variants.filter((variant) => variant[trait]);
    if (!named.length) continue;
    // Only what closes the wording can be meant for all: "Medic check or Science check (EDU)".
    const shared = trait === "characteristics" && patch.skills && named.length === 1 && named[0] === variants.at(-1);
    if (named.length < variants.length && !shared) return undefined;
    if (distinct(named.map((variant) => keyOf(variant[trait]))).length > 1) varying++;
    patch[trait] = distinct(named.flatMap((variant) => variant[trait]));
  }
  return varying < 2 ? patch : undefined;
}

/** What the line says of skills, characteristics and target: what is certain, and a doubt if they disagree. */
export function readVariants(parts: readonly Part[], text: string): { certain: Patch; doubt?: Doubt } {
  const variants = variantsOf(parts);
  const [first, ...others] = variants;
  if (!first || !others.length) return { certain: first ?? {} };

  const targets = distinct(variants.map(({ target }) => target));
  const [target] = targets;
  const agreed = targets.length === 1 && target !== undefined ? { target } : {};
  const best = targets.length < 2 && others.every(({ offered }) => offered) ? merged(variants) : undefined;
  if (best) return { certain: { ...best, ...agreed } };

  const involved = parts.filter((part) => !part.doubt && (isTrait(part) || isTarget(part)));
  const words = asWords(text.slice(involved[0]?.start, involved.at(-1)?.end));
  const named = (trait: (typeof TRAITS)[number]): Variant[] => variants.filter((variant) => variant[trait]);
  // With no "or", what is named once is for whichever variant is picked: "Pilot DEX 8+ 10+".
  const once =
    others.some(({ offered }) => offered) && targets.length < 2
      ? []
      : TRAITS.filter((trait) => named(trait).length === 1);
  const sole =
    once.every((trait) => named(trait)[0] === named(once[0] ?? trait)[0]) || !others.some(({ offered }) => offered);
  const common: Patch = sole ? Object.fromEntries(once.map((trait) => [trait, named(trait)[0]?.[trait]])) : {};
  const certain = { ...common, ...agreed };
  if (TRAITS.every((trait) => common[trait] ?? !named(trait).length)) {
    return { certain, doubt: { kind: "target", text: words, options: targets.map((each) => ({ target: each })) } };
  }
  const options = variants.map(({ offered: _, ...variant }) => variant);
  return { certain, doubt: { kind: "check", text: words, options } };
}
