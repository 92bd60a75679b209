import { skillKey, splitSkill } from "./skills";
import { plainTerms, type Terms } from "./terms";

/** Skills that are usually met by noticing, rather than by themselves. */
const MET_BY_RECON = ["Stealth", "Deception"].map(skillKey);

/** What the other side of an opposed check usually rolls: the same target, and the same traits or Recon. */
export function opposingTerms({ game, target, skills, characteristics }: Omit<Terms, "mode" | "dms" | "label">): Terms {
  const noticed = skills?.some((name) => MET_BY_RECON.includes(skillKey(splitSkill(name).skill)));
  return { ...plainTerms(game), target, ...(noticed ? { skills: ["Recon"] } : { skills, characteristics }) };
}
