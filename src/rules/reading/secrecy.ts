import type { Doubt } from "./doubts";
import { DETERMINERS, SECRECY } from "./english";
import { isTarget, type Part } from "./part";
import { isSlipOf } from "./spelling";
import type { Token } from "./tokens";

/** Whether a word is "secret" in the world's language or in English, or a slip of it, or "secretly". */
export const saysSecret = ({ key, name }: Pick<Token, "key" | "name">): boolean =>
  name?.kind === "secret" || key === "secretly" || isSlipOf(key, "secret");

const isProse = (token: Token | undefined): boolean => token?.type === "word" && !token.name;

/**
 * Asks whether a request's target is secret, where any word hints at it: a published target cannot be taken back.
 * Only a hint in mid-phrase is let pass, as in "spot the hidden door", and "secret" itself only after the hash.
 * `label` holds the parts of what follows the hash, since the target may have been typed there.
 */
export function questionSecrecy(
  text: string,
  tokens: readonly Token[],
  label: readonly Part[],
  hasTarget: boolean,
): Doubt[] {
  const labelStart = label[0]?.start ?? Infinity;
  const hint = tokens.find((token, at) => {
    if (!saysSecret(token) && !SECRECY.has(token.key)) return false;
    const [previous, next] = [tokens[at - 1], tokens[at + 1]];
    if (token.key === "hide") return !isProse(previous) && (next?.key === "target" || next?.key === "difficulty");
    if (!isProse(previous) || !isProse(next) || ["target", "difficulty"].includes(next?.key ?? "")) return true;
    return token.name?.kind === "secret" && (token.start < labelStart || !DETERMINERS.has(previous?.key ?? ""));
  });
  const inLabel = hasTarget ? undefined : label.find(isTarget);
  if (!hint || !(hasTarget || inLabel)) return [];
  const word = text.slice(hint.start, hint.end);
  const inPhrase = DETERMINERS.has(tokens[tokens.indexOf(hint) - 1]?.key ?? "");
  const unlabel = [...(inPhrase ? [] : [word]), ...label.filter(isTarget).map((part) => part.text)];
  return [{ kind: "secret", text: word, options: [{ ...inLabel?.gives, secret: true, unlabel }, {}] }];
}
