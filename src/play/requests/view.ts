// A request as this user sees it: templates/request.hbs.
import type { Posted } from "../../cards/card";
import type { Button } from "../../cards/controls";
import type { RequestCard } from "../../cards/request-card";
import { remark, type Remark } from "../../cards/roll-view";
import { termsView, type TermsView } from "../../cards/terms-view";
import { isInTheAir } from "../../foundry/dice-so-nice";
import { t } from "../../foundry/i18n";
import { ownSpeakers, speakerForUser } from "../../foundry/rollers";
import { secretTarget } from "../../state/secrets";
import { unanswered } from "../log/answers";
import { messagesUnder } from "../log/card-index";
import { secretRemark } from "../rolls/viewed-roll";

export type RequestAction = "answer" | "answerFor" | "addDms" | "reveal" | "enterSecret" | "remove";

export interface RequestView extends TermsView {
  readonly remarks: readonly Remark[];
  /** The ids of the answers that this user may see. Each row draws itself. */
  readonly rows: readonly string[];
  /** The buttons that roll for this user's own rollers. */
  readonly answers: readonly Button<RequestAction>[];
  /** For a GM, a button for each player who has yet to answer. */
  readonly players: readonly Button<RequestAction>[];
  readonly hint: string | undefined;
  readonly buttons: readonly Button<RequestAction>[];
}

const ICONS = { addDms: "fa-sliders", reveal: "fa-eye", enterSecret: "fa-key", remove: "fa-trash" };

export const requestButton = (action: keyof typeof ICONS): Button<RequestAction> => ({
  action,
  icon: ICONS[action],
  text: t(`Action.${action}`),
});

function answerButtons(id: string): Button<RequestAction>[] {
  const own = unanswered(id, ownSpeakers()).filter(({ roller }) => !(game.user.isGM && roller === game.user));
  const [first] = own;
  if (!first) return [];
  const answer = (text: string): Button<RequestAction> => ({ action: "answer", icon: "fa-dice", text });
  if (own.length > 1) return [answer(t("Request.rollForTokens", { count: own.length }))];
  return [answer(t("Request.rollFor", { name: first.speaker.alias ?? "" })), requestButton("addDms")];
}

function playerButtons(id: string): Button<RequestAction>[] {
  const players = game.users.contents.filter(({ isGM }) => !isGM).map((user) => ({ ...speakerForUser(user), user }));
  return unanswered(id, players).map(({ user, speaker }) => ({
    action: "answerFor",
    value: user.id,
    icon: "fa-user",
    text: speaker.alias ?? "",
  }));
}

export function requestView({ message: { id }, card }: Posted<RequestCard>): RequestView {
  const { isGM } = game.user;
  const secret = card.secret ? secretTarget(id) : undefined;
  const remarks: Remark[] = [];
  if (card.secret) remarks.push(secretRemark(secret));
  if (card.rollMode)
    remarks.push(remark("fa-user-secret", t(card.rollMode === "blind" ? "Request.blind" : "Request.private")));
  const given = messagesUnder(`tied:${id}`);
  const answers = answerButtons(id);
  const reveal = secret === undefined ? [] : [requestButton("reveal")];
  return {
    ...termsView({ ...card, target: card.target ?? secret }),
    remarks,
    // A hidden answer has no row: Foundry shows its own placeholder.
    rows: given.filter((answer) => answer.isContentVisible && !isInTheAir(answer.id)).map((answer) => answer.id),
    answers,
    hint: isGM && !answers.length && !given.length ? t("Request.selectTokens") : undefined,
    players: isGM ? playerButtons(id) : [],
    buttons: isGM && card.secret ? [...reveal, requestButton("enterSecret")] : [],
  };
}
