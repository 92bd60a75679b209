import type { RequestCard } from "../../cards/request-card";
import { assertGM } from "../../foundry/rollers";
import { currentRollMode } from "../../foundry/versions";
import type { Line } from "../../rules/reading/doubts";
import { Refusal } from "../../rules/refusal";
import { keepSecret } from "../../state/secrets";
import { postCard } from "../log/messages";

/** Posts a request. The card is public, or nobody could answer it; the GM's roll mode says who sees the answers. */
export async function postRequest(line: Line, askedMode = currentRollMode()): Promise<ChatMessage.Stored | undefined> {
  assertGM();
  const { target, secret } = line;
  if (secret && target === undefined) throw new Refusal("secretNeedsTarget");
  const card: RequestCard = {
    ...line,
    type: "request",
    target: secret ? undefined : target,
    rollMode: askedMode === "public" ? undefined : askedMode === "blind" ? "blind" : "gm",
  };
  const message = await postCard({ card, rollMode: "public" });
  if (message && secret && target !== undefined) await keepSecret(message.id, target);
  return message;
}
