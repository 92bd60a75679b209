// Task chains: the DM that one check passes to the next, and whether that still holds.
import { findCard, type Posted } from "../../cards/card";
import type { CheckCard } from "../../cards/check-card";
import { outcomeOf } from "../../cards/check-view";
import type { Link, Place } from "../../cards/ties";
import { t } from "../../foundry/i18n";
import { isHidden } from "../../foundry/rollers";
import type { Dm } from "../../rules/check";
import { isChained } from "../../rules/requests/kinds";
import { chainDmOf } from "../../rules/rulesets";
import { worldRuleset } from "../../systems/ruleset";
import { answersTo, withKnownTarget } from "../log/answers";

/** The DM that a check passes on, by the rules that it was rolled under. */
export const chainDmFrom = (card: CheckCard): number | undefined =>
  chainDmOf(outcomeOf(withKnownTarget(card)), card.rules ?? worldRuleset());

function labelOf({ message, card }: Posted<CheckCard>, helping: boolean): string {
  // The leader's card may be revealed while its helper is still hidden.
  if (helping) return isHidden(message.speaker) ? t("Card.chain") : t("Card.helpFrom", { name: message.alias });
  return card.label ? t("Card.chainFrom", { label: card.label }) : t("Card.chain");
}

/** What a roll is chained from. */
export interface Chain {
  readonly sources: readonly Posted<CheckCard>[];
  /** Their DMs. Undefined if this user may not know one of the results. */
  readonly links: readonly Link[] | undefined;
}

/** The chain that starts from these checks. */
export function chainFrom(sources: readonly Posted<CheckCard>[], helping = false): Chain {
  const isKnown = ({ message, card }: Posted<CheckCard>): boolean =>
    message.isContentVisible && !(card.secret && withKnownTarget(card).target === undefined);
  if (!sources.every(isKnown)) return { sources, links: undefined };
  const links = sources.flatMap((source) => {
    const value = chainDmFrom(source.card);
    return value === undefined ? [] : { from: source.message.id, value, label: labelOf(source, helping) };
  });
  return { sources, links };
}

/** The chain into a task of a request: from the step before it, or from its helpers. Undefined for any other task. */
export function chainInto({ request, task = 0 }: Place): Chain | undefined {
  const kind = task ? findCard(request, "request")?.card.kind : undefined;
  if (!isChained(kind, task)) return undefined;
  const before = answersTo(request).counted.filter((answer) => answer.task === task - 1);
  const sources = before.flatMap(({ message }) => findCard(message.id, "check") ?? []);
  return chainFrom(sources, kind === "together");
}

/** Links as the DMs of a check. */
export const linkDms = (links: readonly Link[]): Dm[] => links.map(({ value, label }) => ({ value, label }));

/** The links that a check would get now, if they differ from those that it has. A deleted card changes nothing. */
export function newerLinks({ request, task, chain }: CheckCard): readonly Link[] | undefined {
  if (!chain) return undefined;
  const sources = chain.flatMap(({ from }) => findCard(from, "check") ?? []);
  const fromRequest = request ? chainInto({ request, task }) : undefined;
  const { links } = fromRequest ?? (sources.length && !request ? chainFrom(sources) : { links: undefined });
  const values = (all: readonly Link[]): string => all.map(({ value }) => value).join();
  return links && values(links) !== values(chain) ? links : undefined;
}
