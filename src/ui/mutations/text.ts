import { poolText, t } from "../../foundry/i18n";
import { worldRules } from "../../foundry/settings";
import { wildFaces } from "../../rules/mutantor";
import type { Mutation } from "../../rules/mutation";

/** The faces that are wild under the world's rules, such as "3, 5". */
export const facesText = ({ faces }: Mutation): string => wildFaces(faces, worldRules()).join(", ");

/** "Pool d6 d6 d8, mutated on 3." */
export function mutationText(mutation: Mutation): string {
  const faces = facesText(mutation);
  return t(faces ? "Sheet.mutated" : "Sheet.pool", { pool: poolText(mutation.sizes), faces });
}
