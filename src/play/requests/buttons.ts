// The buttons by which this user can answer one task of a request.
import type { Button } from "../../cards/controls";
import { tasksOf, type RequestCard, type Task } from "../../cards/request-card";
import { t } from "../../foundry/i18n";
import type { Topic } from "../../foundry/live";
import { actorOf, findRoller, owns, ownSpeakers, speakAs, type Speaking } from "../../foundry/rollers";
import { orRefusal, Refusal } from "../../rules/refusal";
import { takesOne } from "../../rules/requests/kinds";
import { namesTraits, type Terms } from "../../rules/terms";
import type { Answers } from "../log/answers";
import { resolveTerms } from "../rolls/resolve";
import { addresseesOf, asked } from "./addressees";
import { addedText, party, playerSpeakers, speakersOf, topicsFor } from "./party";

export type AnswerAction = "answer" | "answerFor" | "addDms";

/** An open task. `terms` hold its chain DMs. */
export interface Opening {
  readonly card: RequestCard;
  readonly index: number;
  readonly terms: Terms;
  readonly answers: Answers;
}

/** A token is named where there is one, so that the roll goes by that token's name. */
const uuidOf = ({ roller, speaker: { scene, token } }: Speaking): string =>
  token ? `Scene.${scene}.Token.${token}` : roller.uuid;

/** A button's value: the task, and whom it rolls for. */
const valueOf = (index: number, speakers: readonly Speaking[]): string => [index, ...speakers.map(uuidOf)].join(" ");

/** What such a value stands for. */
export function readValue(value: string): { task: number; speakers: Speaking[] } {
  const [task, ...uuids] = value.split(" ");
  return { task: Number(task), speakers: uuids.flatMap((uuid) => findRoller(uuid) ?? []).map(speakAs) };
}

const traitOf = ({ skills, characteristics }: Terms): string | undefined => skills?.[0] ?? characteristics?.[0];

/** "Roll Recon +2", "Roll Recon +2 (Bane) for Ada", or with no trait "Roll for Ada". */
function rollText(terms: Terms, { roller, speaker }: Speaking, named: boolean): string {
  const [asks, name] = [traitOf(terms), speaker.alias ?? ""];
  if (!asks) return t("Request.rollFor", { name });
  // Terms without a label are given the name of the trait that was used.
  const resolved = orRefusal(() => resolveTerms({ ...terms, label: "" }, roller));
  const trait = resolved instanceof Refusal ? asks : `${resolved.label || asks} ${addedText(terms, resolved)}`;
  return t(named ? "Request.rollTraitFor" : "Request.rollTrait", { trait, name });
}

function answerButton({ card, index }: Opening, speakers: readonly Speaking[], roll: string): Button<AnswerAction> {
  const text = card.kind === "together" ? t(index ? "Request.toLead" : "Request.toHelp", { roll }) : roll;
  return { action: "answer", value: valueOf(index, speakers), icon: "fa-dice", text };
}

function groupButton(opening: Opening, group: readonly Speaking[]): Button<AnswerAction> {
  const [trait, count] = [opening.card.kind && traitOf(opening.terms), group.length];
  const text = trait ? t("Request.rollTraitForTokens", { trait, count }) : t("Request.rollForTokens", { count });
  return answerButton(opening, group, text);
}

/** This user's selected tokens, and then a player's characters. Only a player with none answers as themselves. */
function ownRollers(task: Task): Speaking[] {
  if (game.user.isGM) return ownSpeakers().filter(({ roller }) => roller !== game.user);
  const addressed = addresseesOf(task).filter(({ roller }) => owns(game.user, roller));
  const all = [...ownSpeakers(), ...speakersOf(game.user), ...addressed];
  const characters = all.filter(({ roller }) => roller !== game.user);
  return characters.length && !task.to?.includes(game.user.uuid) ? characters : all;
}

const isNpc = ({ roller }: Speaking): boolean => actorOf(roller)?.hasPlayerOwner === false;

export interface AnswerButtons {
  /** A line for each of this user's rollers, or one for a group. */
  readonly own: readonly (readonly Button<AnswerAction>[])[];
  /** For a GM, one for each of the others who have yet to answer. */
  readonly waiting: readonly Button<AnswerAction>[];
  /** What would change their words. */
  readonly topics: readonly Topic[];
}

/** The buttons of an open task. */
export function answerButtons(opening: Opening): AnswerButtons {
  const { card, index, terms, answers } = opening;
  const task = tasksOf(card)[index]!;
  const { isGM } = game.user;
  const awaited = (speakers: readonly Speaking[]): Speaking[] => answers.awaited(index, asked(card, index, speakers));
  const rollers = ownRollers(task);
  const own = awaited(rollers);
  // A player with no character has no skills for the GM to roll.
  const players = namesTraits(terms) ? party : playerSpeakers;
  const others = isGM ? awaited(task.to ? addresseesOf(task) : players()) : [];
  const together = isGM && !own.length ? others.filter(isNpc) : awaited(ownSpeakers());
  const group = together.length > 1 && !takesOne(card.kind, index) ? together : [];
  const named = new Set(rollers.map(({ roller }) => actorOf(roller)?.uuid)).size > 1 && (!isGM || own.length > 1);
  const line = (speaking: Speaking): Button<AnswerAction>[] => [
    answerButton(opening, [speaking], rollText(terms, speaking, named)),
    { action: "addDms", value: valueOf(index, [speaking]), icon: "fa-sliders", text: t("Action.addDms") },
  ];
  return {
    own: group.length ? [[groupButton(opening, group)]] : own.map(line),
    waiting: others
      .filter((speaking) => !group.includes(speaking))
      .map((speaking) => ({
        action: "answerFor",
        value: valueOf(index, [speaking]),
        icon: "fa-user",
        text: speaking.speaker.alias ?? "",
      })),
    topics: [...(group.length ? [] : own.flatMap(topicsFor)), ...others.flatMap(topicsFor)],
  };
}
