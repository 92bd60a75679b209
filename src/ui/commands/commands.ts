// Our chat commands: from the typed line to a roll, a request or a window.
import { field, showDialog } from "../../foundry/dialogs";
import { t } from "../../foundry/i18n";
import { attempt, report } from "../../foundry/notify";
import { assertGM, speakingOf, type Speaking } from "../../foundry/rollers";
import { template } from "../../foundry/templates";
import { chatText, passToChat } from "../../foundry/versions";
import { performRoll } from "../../play/rolls/perform";
import { readingContext } from "../../play/rolls/reading-context";
import { parseLine, type Command } from "../../rules/reading/line";
import { Refusal } from "../../rules/refusal";
import { plainTerms } from "../../rules/terms";
import { termsOf } from "../../state/schemas";
import { offerToEndSession } from "../mutations/game-session";
import { openMutationsWindow } from "../mutations/window";
import { loadOdds } from "../odds/load";
import { askText } from "../requests/ask";
import { openRollWindow } from "../roll-window/window";
import { postHelp } from "./help";
import { readCommand } from "./names";
import { stepsOf, type Step } from "./script";

const drawRetype = template<{ cause: string; typed: string }>("dialogs/retype");

/** `/mut end`, `/mut end session`, `/mut end the game session` */
const END_SESSION = /^end(\s+(the\s+)?(game\s+)?session)?$/;
/** `/mut best`, `/mut undo`: words that sound like commands. As labels they would roll real dice, and close a choice. */
const NO_COMMAND = /^(best|keep|undo|reset|stats?|end( game)?)\W*$/;

async function run(command: Command, rest: string, speaking: Speaking): Promise<unknown> {
  const word = rest.toLowerCase();
  const of = command === "mut" ? "mutantor" : "traveller";
  if (word === "help" || word === "?") return postHelp(of);
  if (word === "window") return openRollWindow({ ...speaking, terms: plainTerms(of), asking: command === "ask" });
  if (command === "odds") return (await loadOdds()).openOddsFromText(rest, speaking.roller);
  if (command === "ask") return askText(rest);
  if (command === "mut" && word === "status") return openMutationsWindow();
  if (command === "mut" && END_SESSION.test(word)) {
    assertGM();
    return offerToEndSession();
  }
  if (command === "mut" && NO_COMMAND.test(word)) throw new Refusal("mutWord", { text: rest });
  return performRoll({ ...speaking, terms: termsOf(parseLine(rest, command, readingContext([speaking.roller]))) });
}

/** Foundry clears its input for a command that a module takes, so a refused line is handed back in a window. */
async function runUntilRight(typed: string, speaking: Speaking): Promise<unknown> {
  try {
    const line = readCommand(typed);
    if (!line) throw new Refusal("noCommand");
    return await run(line.command, line.rest, speaking);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const reply = await showDialog({
      title: t("Retype.title"),
      draw: drawRetype,
      view: { cause: error.message, typed: typed.replace(/\s+/g, " ") },
      buttons: { send: t("Retype.send") },
    });
    return reply && runUntilRight(field(reply.form, "typed"), speaking);
  }
}

async function runSteps(steps: readonly Step[], speaker: ChatMessage.SpeakerData): Promise<void> {
  for (const { text, ours } of steps) {
    await (ours ? runUntilRight(text, speakingOf(speaker)) : passToChat(text, speaker)).catch(report);
  }
}

/** For `chatMessage`. It must not be async: Foundry stops only for a plain `false`. */
export function onChatMessage(message: string, speaker: ChatMessage.SpeakerData): false | undefined {
  const steps = stepsOf(chatText(message));
  if (!steps.some(({ ours }) => ours)) return undefined;
  attempt(() => runSteps(steps, speaker));
  return false;
}
