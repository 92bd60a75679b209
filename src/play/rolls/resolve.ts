import { actorOf, type Roller } from "../../foundry/rollers";
import { resolveDms, type Terms } from "../../rules/terms";

/** Terms as one roller would roll them: every DM is a number. Cards, chances and odds all start from this. */
export function resolveTerms(terms: Terms, roller: Roller): Terms {
  // Roll data can be slow to build, so it is fetched only for an `@` path.
  const data = terms.dms.some(({ path }) => path) ? actorOf(roller)?.getRollData() : undefined;
  return { ...terms, dms: resolveDms(terms.dms, data) };
}
