// Works out what terms come to for one roller. Cards, buttons, chances and odds all start here, so they agree.
import type { ResolvedTerms } from "../../cards/check-view";
import { t } from "../../foundry/i18n";
import { actorOf, type Roller } from "../../foundry/rollers";
import { resolveTraits, type Gap, type TraitWorth } from "../../rules/character";
import { Refusal } from "../../rules/refusal";
import { paceDm, type Rules } from "../../rules/rulesets";
import { assertDmSum, resolveDms, withAdded, type Terms } from "../../rules/terms";
import { paced } from "../../rules/timeframe";
import { characterOf } from "../../systems";
import { worldRuleset } from "../../systems/ruleset";

/** What the named skills and characteristics are worth. The sheet is not read for terms that name none. */
function worthOf(terms: Terms, roller: Roller): TraitWorth | { gaps: readonly Gap[] } | undefined {
  const named = terms.game === "traveller" && (terms.skills?.length || terms.characteristics?.length);
  return named ? resolveTraits(characterOf(roller), terms) : undefined;
}

/** What has to be asked before these terms can be resolved for this roller. */
export function gapsOf(terms: Terms, roller: Roller): readonly Gap[] {
  const worth = worthOf(terms, roller);
  return worth && "gaps" in worth ? worth.gaps : [];
}

function gapRefusal({ kind, name }: Gap): Refusal {
  return new Refusal(kind === "value" ? "noValue" : kind === "speciality" ? "openSpeciality" : "noSuchSkill", { name });
}

/** Going faster or slower, as the new timeframe and its DM. */
function withPace(terms: Terms, rules: Rules): Terms {
  const { pace = 0, timeframe } = terms;
  if (!pace) return terms;
  const value = paceDm(pace, rules);
  if (!rules.pace || value === undefined) throw new Refusal("noSuchPace", { steps: rules.pace?.steps ?? 0 });
  const moved = timeframe && paced(timeframe, pace, rules.pace.ladder);
  if (timeframe && !moved) throw new Refusal("paceAtEnd");
  return withAdded({ ...terms, timeframe: moved }, [{ value, label: t(pace < 0 ? "Time.faster" : "Time.slower") }]);
}

/** Terms as one roller would roll them now, with every DM a number. Refuses if something has to be asked first. */
export function resolveTerms(terms: Terms, roller: Roller): ResolvedTerms {
  // Roll data can be slow to build, so it is fetched only for an `@` path.
  const data = terms.dms.some(({ path }) => path) ? actorOf(roller)?.getRollData() : undefined;
  const dms = resolveDms(terms.dms, data);
  if (terms.game === "mutantor") return { ...terms, dms };

  const worth = worthOf(terms, roller);
  if (worth && "gaps" in worth) throw gapRefusal(worth.gaps[0]!);
  const rules = worldRuleset();
  const own = withAdded({ ...terms, dms: worth?.dms ?? [] }, dms, worth?.modes);
  const resolved = withPace(own, rules);
  assertDmSum(resolved.dms);
  return {
    ...resolved,
    label: terms.label || (worth?.skill ?? worth?.characteristic ?? ""),
    rules,
    score: worth?.score,
  };
}
