// Asks whatever has to be known before some terms can be resolved for a roller. Nothing is guessed.
import { field, showDialog } from "../foundry/dialogs";
import { t } from "../foundry/i18n";
import { actorOf, owns, type Speaking } from "../foundry/rollers";
import { template } from "../foundry/templates";
import { gapsOf, missingPaths } from "../play/rolls/resolve";
import { orRefusal, Refusal } from "../rules/refusal";
import type { SkillGap } from "../rules/sheet";
import type { Terms } from "../rules/terms";
import { completeValues, skillQuestion, type Completion } from "./character/skill-question";
import { readNumber } from "./fields";
import { showForm } from "./form-dialog";

const drawQuestion = template<{ paragraphs: readonly string[] }>("dialogs/confirm");
const drawPathValue = template<{ question: string; value: string }>("dialogs/path-value");

const titleFor = ({ speaker }: Speaking): string => t("Window.title", { name: speaker.alias ?? "" });

async function completeSkill(speaking: Speaking, gap: SkillGap): Promise<Completion | undefined> {
  const { text, choices } = skillQuestion(gap, speaking);
  const buttons = Object.fromEntries(choices.map((choice, i) => [i, choice.text]));
  const reply = await showDialog({
    title: titleFor(speaking),
    draw: drawQuestion,
    view: { paragraphs: [text] },
    buttons,
  });
  return reply && choices[Number(reply.action)]?.pick();
}

/** The number that is given for an `@` path counts for this roll only. */
function completePath(speaking: Speaking, path: string): Promise<Completion | undefined> {
  const question = t("Gap.path", { name: speaking.speaker.alias ?? "", path });
  const view = (typed = new FormData()) => ({ question, value: field(typed, "number") });
  const dialog = { title: titleFor(speaking), draw: drawPathValue, view, buttons: { roll: t("Window.roll") } };
  return showForm(dialog, ({ form }): Completion => {
    const number = readNumber(form, "number");
    if (number === undefined) throw new Refusal("noPath", { path });
    return (terms) => ({
      ...terms,
      dms: terms.dms.map((dm) => (dm.path === path ? { value: dm.value * number + 0, label: dm.label || path } : dm)),
    });
  });
}

/** What is to be asked next, and how. */
interface Question {
  readonly about: unknown;
  ask(): Promise<Completion | undefined>;
}

function nextQuestion(terms: Terms, speaking: Speaking): Question | undefined {
  const gaps = orRefusal(() => gapsOf(terms, speaking.roller));
  // No answer would help, and the roll itself will say what is wrong.
  if (gaps instanceof Refusal || !owns(game.user, speaking.roller)) return undefined;
  const skill = gaps.find((gap) => gap.kind !== "value");
  if (skill) return { about: skill, ask: () => completeSkill(speaking, skill) };
  const values = gaps.filter((gap) => gap.kind === "value");
  if (values.length) return { about: values, ask: () => completeValues(speaking, values) };
  const [path] = missingPaths(terms, speaking.roller);
  return path === undefined ? undefined : { about: path, ask: () => completePath(speaking, path) };
}

/** The answers that earlier rollers of a group gave, by actor and question. Backing out is an answer too. */
type Answers = Map<string, Completion | undefined>;

async function complete(given: Terms, speaking: Speaking, answers: Answers): Promise<Terms | undefined> {
  const earlier = new Map(answers);
  let terms = given;
  for (let question; (question = nextQuestion(terms, speaking));) {
    const key = JSON.stringify([actorOf(speaking.roller)?.id, question.about]);
    const completion = earlier.has(key) ? earlier.get(key) : await question.ask();
    // An answer that leaves the question open is not used twice.
    earlier.delete(key);
    answers.set(key, completion);
    if (!completion) return undefined;
    terms = completion(terms);
  }
  return terms;
}

/** Terms that can be resolved for this roller; undefined if the user backs out of a question. */
export const completeTerms = (terms: Terms, speaking: Speaking): Promise<Terms | undefined> =>
  complete(terms, speaking, new Map());

/** The same for a group, less those for whom the user backs out. Tokens that share an actor are asked about once. */
export async function completeForAll(
  given: Terms,
  speakers: readonly Speaking[],
): Promise<(Speaking & { terms: Terms })[]> {
  const answers: Answers = new Map();
  const ready = [];
  for (const { roller, speaker } of speakers) {
    const terms = await complete(given, { roller, speaker }, answers);
    if (terms) ready.push({ roller, speaker, terms });
  }
  return ready;
}
