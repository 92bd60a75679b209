import { findCard } from "../../cards/card";
import type { Handlers } from "../../cards/controls";
import { showDialog } from "../../foundry/dialogs";
import { t } from "../../foundry/i18n";
import { ownSpeakers, speakerForUser } from "../../foundry/rollers";
import { template } from "../../foundry/templates";
import { unanswered } from "../../play/log/answers";
import { answerForAll, answerRequest, revealTarget } from "../../play/requests/answer";
import type { RequestAction } from "../../play/requests/view";
import { MAX_NUMBER } from "../../rules/arguments";
import { plainTerms } from "../../rules/terms";
import { keepSecret } from "../../state/secrets";
import { readNumber } from "../fields";
import { openRollWindow } from "../roll-window/window";

const drawSecret = template<{ max: number }>("dialogs/secret");

async function enterSecret(id: string): Promise<void> {
  const [title, buttons] = [t("Action.enterSecret"), { save: t("Dialog.save") }];
  const reply = await showDialog({ title, draw: drawSecret, view: { max: MAX_NUMBER }, buttons });
  const target = reply && readNumber(reply.form, "target");
  if (target !== undefined) await keepSecret(id, target);
}

/** What the buttons of a request and of its rows do. */
export const REQUEST_ACTIONS: Handlers<RequestAction> = {
  answer: (id) => answerForAll(id, ownSpeakers()),
  answerFor: (id, { value }) => answerRequest(id, speakerForUser(game.users.get(value)!)),
  addDms(id) {
    const [speaking] = unanswered(id, ownSpeakers());
    const terms = plainTerms(findCard(id, "request")!.card.game);
    return speaking && openRollWindow({ ...speaking, terms, ties: { request: id } });
  },
  reveal: revealTarget,
  enterSecret,
  remove: (id) => game.messages.get(id)?.delete(),
};
