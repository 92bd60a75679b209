// Draws a request. Each row and each chance draws itself, so that one more answer does not work out all the others.
import { findCard, type Posted } from "../../cards/card";
import type { RequestCard } from "../../cards/request-card";
import { fill } from "../../foundry/dom";
import { keepFresh, type Topic } from "../../foundry/live";
import { template } from "../../foundry/templates";
import { assignmentAt } from "../../play/requests/answer";
import { readValue } from "../../play/requests/buttons";
import { chanceFor } from "../../play/requests/party";
import { rowView, type RowView } from "../../play/requests/row";
import { requestView, type RequestView } from "../../play/requests/view";
import { orRefusal, Refusal } from "../../rules/refusal";
import { secretTarget } from "../../state/secrets";

const requestTemplate = template<RequestView>("request");
const rowTemplate = template<RowView>("row");

function drawRow(row: HTMLElement): Topic[] {
  const answer = findCard(row.dataset.card, "check", "mutantor");
  if (!answer?.message.isContentVisible || !answer.card.request) return [];
  const view = rowView(answer);
  fill(row, rowTemplate(view));
  // Foundry's menu would be for the message around the row, which is the request.
  row.oncontextmenu = (event) => event.stopPropagation();
  return ["settings", `card:${answer.message.id}`, `card:${answer.card.request}`, ...view.controls.topics];
}

/** The DM and chance of someone who has yet to answer, for the GM. */
function drawChance(output: HTMLElement, request: string): Topic[] {
  const { task, speakers } = readValue(output.dataset.for ?? "");
  const assignment = orRefusal(() => assignmentAt({ request, task }));
  if (!speakers[0] || assignment instanceof Refusal) return [];
  const { terms, ties } = assignment;
  const { text, dm, chance } = chanceFor(
    { ...terms, target: terms.target ?? secretTarget(request, task) },
    speakers[0],
  );
  output.textContent = dm === 0 && chance === undefined && !terms.skills?.length ? "" : text;
  const topics: Topic[] = ["settings", "secrets", "characters", "party", "session", `card:${request}`];
  return ties.chain ? [...topics, `tied:${request}`] : topics;
}

/** Fills `root`, and returns the topics that would outdate it. */
export function drawRequest(root: HTMLElement, posted: Posted<RequestCard>): Topic[] {
  const { message, card } = posted;
  const view = requestView(posted);
  fill(root, requestTemplate(view), () => {
    for (const row of root.querySelectorAll<HTMLElement>("[data-live][data-card]")) keepFresh(row, drawRow);
    for (const output of root.querySelectorAll<HTMLElement>("[data-for]"))
      keepFresh(output, (element) => drawChance(element, message.id));
  });
  const topics: Topic[] = [`card:${message.id}`, `tied:${message.id}`, "selection", "owners", "secrets"];
  if (card.opposes) topics.push(`card:${card.opposes}`);
  return view.tasks.some(({ own }) => own.length) ? [...topics, "characters", "party"] : topics;
}
