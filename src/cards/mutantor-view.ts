// Mutations are rare and nobody remembers them, so this card says which die counted, why, and what follows.
import { numeral, poolText, signed, t } from "../foundry/i18n";
import { mutantorChance } from "../odds/chance";
import { sumDms, type Dm } from "../rules/check";
import {
  scoreMutantor,
  wildFaces,
  type Extreme,
  type Kind,
  type MutantorDice,
  type MutantorScore,
} from "../rules/mutantor";
import { nextSizes, samePool } from "../rules/mutation";
import {
  chanceText,
  dmViews,
  remark,
  targetText,
  verdictOf,
  type DieView,
  type Remark,
  type RollView,
} from "./roll-view";

export interface Mutantor extends MutantorDice {
  readonly label: string;
  readonly dms: readonly Dm[];
  readonly target?: number | undefined;
  readonly name?: string;
  readonly undone?: boolean;
  readonly unmutated?: boolean;
  readonly formula?: string | undefined;
}

const KIND_ICONS: Readonly<Record<Exclude<Kind, "middle">, string>> = {
  double: "fa-dice-two",
  triple: "fa-dice-three",
  mutantDouble: "fa-flask",
  mutantTriple: "fa-burst",
  mega: "fa-radiation",
};

export const unmutatedRemark = (): Remark => remark("fa-circle-info", t("Card.unmutated"));

function dieViews({ rolled, sizes }: MutantorDice, { shown, wild, face: counted }: MutantorScore): DieView[] {
  const mixed = sizes.some((size) => size !== 6);
  return shown.map((face, i) => {
    const text = t(face === counted ? "Die.counted" : "Die.idle", { face });
    return {
      face,
      counted: face === counted,
      size: mixed ? poolText([sizes[i]!]) : undefined,
      wild: wild[i]!,
      landed: rolled[i] === face ? undefined : rolled[i],
      text: wild[i] ? t("Die.wild", { text, rolled: rolled[i]! }) : text,
    };
  });
}

function eventRemarks(roll: Mutantor, { kind, face, change, extreme }: MutantorScore): Remark[] {
  const data = { face, pool: poolText(nextSizes(roll.sizes, change ?? {})) };
  const told = (event: "gain" | "drift" | "end" | "mega" | Extreme, icon: string): Remark => ({
    tone: roll.undone ? "undone" : event,
    icon,
    title: t(`Event.${event}.title`, data),
    text: t(`Event.${event}.text`, data),
  });
  const remarks: Remark[] = [];
  if (change?.gain) remarks.push(told("gain", "fa-dna"));
  else if (change?.drift) remarks.push(told("drift", "fa-shuffle"));
  else if (kind === "mutantTriple") remarks.push(told("end", "fa-hourglass-end"));
  else if (kind === "mega") {
    const grew = !samePool(nextSizes(roll.sizes, { grow: true }), roll.sizes);
    const mega = told("mega", "fa-radiation");
    remarks.push(grew ? mega : { ...mega, title: t("Kind.mega"), text: t("Event.megaAtTop.text", data) });
  }
  if (extreme) remarks.push(told(extreme, extreme === "atrophy" ? "fa-bone" : "fa-seedling"));
  if (!remarks.length) return remarks;
  if (roll.name) remarks.push({ tone: roll.undone ? "undone" : "plain", icon: "fa-tag", text: roll.name });
  if (roll.undone) remarks.push(remark("fa-rotate-left", t("Card.undone")));
  return remarks;
}

/** `whole` is the stored roll, which alone knows what the rest of a `formula` came to. */
export function mutantorView(roll: Mutantor, whole?: Pick<Roll, "total" | "result">): RollView {
  const score = scoreMutantor(roll);
  const { kind, face, result } = score;
  const { target, formula } = roll;
  const dm = sumDms(roll.dms);
  const total = formula ? (whole?.total ?? result) : result + dm;
  const faces = wildFaces(roll.faces, roll.rules);
  const remarks = roll.unmutated ? [unmutatedRemark()] : eventRemarks(roll, score);
  if (faces.length && !score.change) {
    const text = t(score.wild.includes(true) ? "Card.wild" : "Card.mutated", { faces: faces.join(", ") });
    remarks.unshift(remark("fa-dna", text));
  }
  return {
    look: kind,
    title: roll.label || t("Game.mutantor"),
    tag: kind === "middle" ? undefined : { icon: KIND_ICONS[kind], text: t(`Kind.${kind}`) },
    dice: dieViews(roll, score),
    reason: t(`Reason.${kind}`, { face, bonus: signed(result - face) }),
    dms: formula ? [{ value: "", label: `${formula} = ${whole?.result ?? total}` }] : dmViews(roll.dms),
    total: numeral(total),
    verdict: target === undefined ? undefined : verdictOf(total >= target),
    target: target === undefined ? undefined : targetText(target),
    chance: target === undefined || formula ? undefined : chanceText(() => mutantorChance(roll, target - dm)),
    remarks,
  };
}
