// Draws a request. Each row draws itself, so that one more answer does not redraw all the others.
import { findCard, type Posted } from "../../cards/card";
import type { RequestCard } from "../../cards/request-card";
import { fill } from "../../foundry/dom";
import { keepFresh, type Topic } from "../../foundry/live";
import { template } from "../../foundry/templates";
import { requestButton, requestView, type RequestView } from "../../play/requests/view";
import { viewedRoll, type ViewedRoll } from "../../play/rolls/viewed-roll";

interface RowView extends ViewedRoll {
  readonly name: string;
  /** Unfolded from the start, since it has news or waits for this user. */
  readonly open: boolean;
}

const requestTemplate = template<RequestView>("request");
const rowTemplate = template<RowView>("row");

function drawRow(row: HTMLElement): Topic[] {
  const answer = findCard(row.dataset.card, "check", "mutantor");
  if (!answer?.message.isContentVisible || !answer.card.request) return [];
  const { roll, controls } = viewedRoll(answer);
  const buttons = game.user.isGM ? [...controls.buttons, requestButton("remove")] : controls.buttons;
  const open = roll.remarks.some(({ tone }) => tone !== "plain") || (!!controls.prompt && !controls.prompt.late);
  fill(row, rowTemplate({ roll, controls: { ...controls, buttons }, open, name: answer.message.alias }));
  return ["settings", `card:${answer.message.id}`, `card:${answer.card.request}`, ...controls.topics];
}

/** Fills `root`, and returns the topics that would outdate it. */
export function drawRequest(root: HTMLElement, posted: Posted<RequestCard>): Topic[] {
  const drawRows = (): void =>
    root.querySelectorAll<HTMLElement>("[data-live]").forEach((row) => keepFresh(row, drawRow));
  fill(root, requestTemplate(requestView(posted)), drawRows);
  return [`card:${posted.message.id}`, `tied:${posted.message.id}`, "selection", "secrets"];
}
