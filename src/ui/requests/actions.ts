import type { Handlers } from "../../cards/controls";
import { assignmentAt, sendAnswers } from "../../play/requests/answer";
import { readValue } from "../../play/requests/buttons";
import { revealAnswer, revealTargets } from "../../play/requests/reveal";
import type { RequestAction } from "../../play/requests/view";
import { completeForAll } from "../complete-terms";
import { openToAnswer } from "./add-dms";
import { openToAddTask } from "./add-task";
import { showSecretDialog } from "./secret-dialog";

async function answer(request: string, { value }: HTMLButtonElement): Promise<void> {
  const { task, speakers } = readValue(value);
  const assignment = assignmentAt({ request, task });
  await sendAnswers(assignment, await completeForAll(assignment.terms, speakers));
}

/** What the buttons of a request and of its rows do. */
export const REQUEST_ACTIONS: Handlers<RequestAction> = {
  answer,
  answerFor: answer,
  addDms(request, { value }) {
    const { task, speakers } = readValue(value);
    return speakers[0] && openToAnswer({ request, task }, speakers[0]);
  },
  reveal: revealTargets,
  enterSecret: showSecretDialog,
  addStep: (id) => openToAddTask(id, "steps"),
  addOpposition: (id) => openToAddTask(id, "opposed"),
  workTogether: (id) => openToAddTask(id, "together"),
  revealAnswer,
  remove: (id) => game.messages.get(id)?.delete(),
};
