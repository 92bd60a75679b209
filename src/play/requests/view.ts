// A request as this user sees it: templates/request.hbs.
import { findCard, type Posted } from "../../cards/card";
import type { Button } from "../../cards/controls";
import { tasksOf, type RequestCard, type Task } from "../../cards/request-card";
import { remark, type Remark } from "../../cards/roll-view";
import { requestTitle, taskView, type TermsView } from "../../cards/terms-view";
import { isInTheAir } from "../../foundry/dice-so-nice";
import { t } from "../../foundry/i18n";
import { isHidden } from "../../foundry/rollers";
import { orRefusal, Refusal } from "../../rules/refusal";
import { peekFlags } from "../../state/flags";
import { secretTarget } from "../../state/secrets";
import { worldRuleset } from "../../systems/ruleset";
import { answersTo, type Answers } from "../log/answers";
import { secretRemark } from "../rolls/viewed-roll";
import { addresseesOf } from "./addressees";
import { assignmentAt } from "./answer";
import { answerButtons, type AnswerAction, type AnswerButtons } from "./buttons";

const ICONS = {
  reveal: "fa-eye",
  enterSecret: "fa-key",
  addStep: "fa-forward-step",
  addOpposition: "fa-scale-balanced",
  workTogether: "fa-people-group",
  revealAnswer: "fa-eye",
  remove: "fa-trash",
};

export type RequestAction = AnswerAction | keyof typeof ICONS;

/** A button of a request or of one of its rows. */
export const requestButton = (action: keyof typeof ICONS): Button<RequestAction> => ({
  action,
  icon: ICONS[action],
  text: t(`Action.${action}`),
  // One Enter too many must not press any of these.
  final: true,
});

export interface TaskView extends TermsView, AnswerButtons {
  readonly remarks: readonly Remark[];
  /** The ids of the answers that this user may see. Each row draws itself. */
  readonly rows: readonly string[];
}

export interface RequestView {
  readonly look: TermsView["look"];
  /** Only for several tasks. */
  readonly title: string | undefined;
  readonly tasks: readonly TaskView[];
  readonly remarks: readonly Remark[];
  readonly hint: string | undefined;
  readonly buttons: readonly Button<RequestAction>[];
}

/** Who is asked, until they have all answered and the rows say it. */
function addressRemarks(task: Task, index: number, { counted }: Answers): Remark[] {
  const seen = addresseesOf(task).filter(({ speaker }) => game.user.isGM || !isHidden(speaker));
  const answered = new Set(counted.flatMap((each) => (each.task === index ? each.roller : [])));
  if (seen.every(({ roller }) => answered.has(roller.uuid))) return [];
  return [remark("fa-user-check", t("Request.to", { names: seen.map(({ speaker }) => speaker.alias).join(", ") }))];
}

function viewOfTask({ message, card }: Posted<RequestCard>, index: number, answers: Answers): TaskView {
  const task = tasksOf(card)[index]!;
  const secret = task.secret ? secretTarget(message.id, index) : undefined;
  const answersAt = (at: number) => answers.counted.filter((each) => each.task === at).map((each) => each.message);
  // A button would show the chain DM of dice that have yet to land.
  const open = answers.isOpen(index) && !answersAt(index - 1).some(({ id }) => isInTheAir(id));
  const assignment = open ? orRefusal(() => assignmentAt({ request: message.id, task: index })) : undefined;
  const remarks = addressRemarks(task, index, answers);
  if (task.secret) remarks.push(secretRemark(secret));
  if (assignment instanceof Refusal) remarks.push(remark("fa-user-secret", assignment.message));
  const terms = assignment instanceof Refusal ? undefined : assignment?.terms;
  return {
    ...taskView(card.kind, index, { ...task, ...terms, target: task.target ?? secret }),
    ...(terms ? answerButtons({ card, index, terms, answers }) : { own: [], waiting: [], topics: [] }),
    remarks,
    // A hidden answer has no row: Foundry shows its own placeholder.
    rows: answersAt(index).flatMap(({ id, isContentVisible }) => (isContentVisible && !isInTheAir(id) ? id : [])),
  };
}

function remarksOf({ rollMode, opposes }: RequestCard): Remark[] {
  const remarks: Remark[] = [];
  const opposed = findCard(opposes, "check", "mutantor")?.message;
  if (opposed?.isContentVisible)
    remarks.push(remark(ICONS.addOpposition, t("Window.opposing", { name: opposed.alias })));
  if (rollMode) remarks.push(remark("fa-user-secret", t(rollMode === "blind" ? "Request.blind" : "Request.private")));
  return remarks;
}

/** Reveal stays until every answer has its target, so that a write which failed can be made again. */
function secretActions({ message, card }: Posted<RequestCard>, { counted }: Answers): (keyof typeof ICONS)[] {
  const tasks = tasksOf(card);
  const known = tasks.some(({ secret }, i) => secret && secretTarget(message.id, i) !== undefined);
  const owed = counted.some((answer) => peekFlags(answer.message).secret && tasks[answer.task]?.secret === false);
  return [
    ...(known || owed ? (["reveal"] as const) : []),
    ...(tasks.some(({ secret }) => secret) ? (["enterSecret"] as const) : []),
  ];
}

/** The ways in which a request can still grow. A step follows one answer, so not several. */
function growthActions(card: RequestCard, { counted }: Answers): (keyof typeof ICONS)[] {
  const last = tasksOf(card).at(-1)!;
  const chains = last.game === "traveller" && (last.secret || last.target !== undefined);
  const actions: (keyof typeof ICONS)[] = [];
  if (chains && (card.kind ? card.kind === "steps" : counted.length < 2)) actions.push("addStep");
  if (chains && !card.kind && worldRuleset().chain) actions.push("workTogether");
  if (!card.kind) actions.push("addOpposition");
  return card.opposes ? [] : actions;
}

/** A request, in words, with this user's buttons. */
export function requestView(posted: Posted<RequestCard>): RequestView {
  const { message, card } = posted;
  const { isGM } = game.user;
  const answers = answersTo(message.id);
  const tasks = tasksOf(card).map((_, i) => viewOfTask(posted, i, answers));
  const untouched = !answers.counted.length && !card.to && tasks.every(({ own }) => !own.length);
  const actions = isGM ? [...secretActions(posted, answers), ...growthActions(card, answers)] : [];
  return {
    look: tasks[0]!.look,
    title: requestTitle(card),
    tasks,
    remarks: remarksOf(card),
    hint: isGM && untouched ? t("Request.selectTokens") : undefined,
    buttons: actions.map(requestButton),
  };
}
