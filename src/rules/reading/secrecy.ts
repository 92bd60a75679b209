import { Refusal } from "../refusal";
import type { Analysis } from "./analysis";
import type { Doubt, Reading } from "./doubts";
import { DETERMINERS, SECRECY, words } from "./english";
import { partsOf } from "./grammar";
import { isTarget } from "./part";
import { isSlipOf } from "./spelling";
import type { Token } from "./tokens";

/** Whether a word is "secret" in the world's language or in English, or a slip of it, or "secretly". */
export const saysSecret = ({ key, name }: Pick<Token, "key" | "name">): boolean =>
  name?.kind === "secret" || key === "secretly" || isSlipOf(key, "secret");

const isProse = (token: Token | undefined): boolean => token?.type === "word" && !token.name;

const OF_TARGET = words("target difficulty");

/** Whether a token hints at secrecy. In mid-phrase most do not: "spot the hidden door", "# Find the secret door". */
function hints(tokens: readonly Token[], at: number, inLabel: boolean): boolean {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!token || !(saysSecret(token) || SECRECY.has(token.key))) return false;
  if (OF_TARGET.has(next?.key ?? "")) return true;
  if (token.key === "hide") return false;
  if (!isProse(previous) || !isProse(next)) return true;
  return token.name?.kind === "secret" && !(inLabel && DETERMINERS.has(previous?.key ?? ""));
}

/** Asks whether a request's target is secret wherever a word hints at it, since a published one cannot be taken back. */
export function questionSecrecy({ text, tokens, parts, difficulties }: Analysis, { line, doubts }: Reading): Doubt[] {
  const hasTarget = [line, ...doubts.flatMap(({ options }) => options)].some(({ target }) => target !== undefined);
  if (line.secret && !hasTarget) throw new Refusal("secretNeedsTarget");
  const hash = parts.find(({ kind }) => kind === "label")?.start ?? Infinity;
  const at = line.secret ? -1 : tokens.findIndex(({ start }, index) => hints(tokens, index, start > hash));
  const hint = tokens[at];
  if (!hint) return [];

  // The target may have been typed after the hash, where it would be published as a part of the label.
  const label = tokens.filter(({ start }) => start > hash);
  const inLabel = partsOf(text, label, difficulties).filter((part) => isTarget(part) && !part.everyday);
  if (!hasTarget && !inLabel.length) return [];
  const word = text.slice(hint.start, hint.end);
  const inPhrase = DETERMINERS.has(tokens[at - 1]?.key ?? "");
  const unlabel = [...(inPhrase ? [] : [word]), ...inLabel.map((part) => part.text)];
  return [
    { kind: "secret", text: word, options: [{ ...(hasTarget ? {} : inLabel[0]?.gives), secret: true, unlabel }, {}] },
  ];
}
