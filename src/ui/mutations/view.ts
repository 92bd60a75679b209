import type { DieView } from "../../cards/roll-view";
import { isInTheAir } from "../../foundry/dice-so-nice";
import { poolText, t } from "../../foundry/i18n";
import { owns, rollerOf, type Roller } from "../../foundry/rollers";
import { worldRules } from "../../foundry/settings";
import { rollsUnder } from "../../play/log/card-index";
import { isOpen } from "../../play/mutantor/choices";
import { statusOf } from "../../play/mutantor/ledger-sync";
import { viewedRoll, type ViewedRoll } from "../../play/rolls/viewed-roll";
import { dilemmaOf } from "../../rules/mutantor";
import { orRefusal } from "../../rules/refusal";
import { entriesOf, type Entry } from "../../state/ledger";
import { flaggedRollers, isChanged, readLedger, shownMutationOf, type NamedMutation } from "../../state/mutations";
import { savedChecks } from "../../state/saved-checks";
import { isLive } from "../../state/session";

/** A window of more rows than this is slow to draw and no use to read; the filter finds the rest. */
const MAX_ROWS = 50;

interface HistoryLine {
  readonly text: string;
  readonly undone: boolean;
}

type RollerRow = { readonly uuid: string; readonly name: string; readonly place: string } & (
  | { readonly damage: string }
  | { readonly pool: string; readonly faces: DieView[]; readonly names: string[]; readonly history: HistoryLine[] }
);

/** What templates/mutations/ draws. */
export interface MutationsView {
  readonly isGM: boolean;
  readonly filter: string;
  readonly drift: boolean;
  readonly waiting: (ViewedRoll & { readonly id: string; readonly name: string })[];
  readonly rows: RollerRow[];
  readonly more: string | false;
}

function historyText({ event, extreme, gain, drift, name }: Entry): string {
  const steps = drift.map(([size, by]) => t(by > 0 ? "History.grew" : "History.shrank", { size }));
  const told = event === "none" || event === "drift" ? [] : [t(`History.${event}`, { face: gain.join(", ") })];
  return [...told, ...steps, extreme && t(`Event.${extreme}.title`), name].filter(Boolean).join(" · ");
}

function historyOf(roller: Roller): HistoryLine[] {
  return entriesOf(readLedger(roller))
    .filter(([key, { session }]) => isLive(session) && !isInTheAir(key))
    .map(([, entry]) => ({ text: historyText(entry), undone: entry.undone }))
    .filter(({ text }) => text);
}

/** A roller's mutation, or what is wrong with their flags, saved checks included. */
export const readRoller = (roller: Roller): NamedMutation | Error =>
  orRefusal(() => savedChecks(roller) && shownMutationOf(roller));

function rowOf(roller: Roller, mutation: NamedMutation | Error): RollerRow {
  const who = {
    uuid: roller.uuid,
    name: roller.name,
    place: roller instanceof TokenDocument ? t("Mutations.token", { scene: roller.parent?.name ?? "" }) : "",
  };
  if (mutation instanceof Error) return { ...who, damage: mutation.message };
  return {
    ...who,
    pool: poolText(mutation.sizes),
    faces: mutation.faces.map((face) => ({ face, wild: true, text: t("Mutations.face", { face }) })),
    names: mutation.names.map(({ kind, face = 0, name }) => t(`Mutations.named.${kind}`, { face, name })),
    history: historyOf(roller),
  };
}

/** The hidden rolls that wait for the GM, each as its card. */
function waiting(): MutationsView["waiting"] {
  return rollsUnder("held").flatMap(({ message, card }) => {
    if (card.type !== "mutantor" || !card.held || card.undone || !message.isContentVisible || isInTheAir(message.id))
      return [];
    const waits = statusOf({ message, card }) === "held" || (isOpen(card) && dilemmaOf(card));
    return waits ? { id: message.id, name: message.alias, ...viewedRoll({ message, card }) } : [];
  });
}

/** A player sees their own rollers; the GM, everyone who is mutated or grown, and the players' characters. */
export function mutationsView(filter: string): MutationsView {
  const { isGM } = game.user;
  const users = isGM ? game.users.contents.filter((user) => user.character) : [game.user];
  const always = new Set(users.map((user) => rollerOf(user.character ?? user)));
  const rows: RollerRow[] = [];
  for (const roller of new Set([...always, ...flaggedRollers()])) {
    if (rows.length > MAX_ROWS) break;
    if (!owns(game.user, roller) || !roller.name.toLowerCase().includes(filter.trim().toLowerCase())) continue;
    const mutation = readRoller(roller);
    if (mutation instanceof Error || always.has(roller) || isChanged(mutation)) rows.push(rowOf(roller, mutation));
  }
  return {
    isGM,
    filter,
    drift: worldRules().mutation === "drift",
    waiting: isGM ? waiting().slice(0, MAX_ROWS) : [],
    rows: rows.slice(0, MAX_ROWS),
    more: rows.length > MAX_ROWS && t("Mutations.more", { shown: MAX_ROWS }),
  };
}
