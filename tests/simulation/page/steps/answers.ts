// Answering requests.
import type { Mode } from "../../../../sandbox/controls-api";
import { twice, type Repertoire, type Step, type Turn } from "../model/step";
import { answersTo, areRivals, isOpen, sourcesOf } from "../model/ties";
import { EVERYONE, GMS, userId, type Request, type Roll, type Roller } from "../model/world";
import { anyMode, canSpeakAs, checkDice, loadedDice, newRoll, speakAs } from "./rolls";

/** Whose character each is. */
const PLAYERS: Record<string, string> = { Ada: "player1", Bram: "player2", "Player 4": "player4" };

/** An answer is as hidden as the request asks, as its roller chooses, and as the checks that it is chained from. */
function answerMode(request: Request, own: Mode, sources: Roll[]): Mode {
  if (request.mode === "blind" || own === "blind") return "blind";
  if (sources.some(({ audience }) => GMS.some((gm) => !audience.includes(gm)))) return "self";
  const mode = request.mode === "public" ? own : "gm";
  return mode === "public" && sources.some(isHidden) ? "gm" : mode;
}

const isHidden = ({ audience }: Roll) => audience.length < EVERYONE.length;

/** Whether a button rolls this task for none but these rollers. Release 1 named only a player, or nobody. */
const rollsFor = (task: number, rollers: Roller[], byName: boolean) => (button: string) => {
  const [action, ...values] = button.split(" ");
  if (action !== "answer" && action !== "answerFor") return false;
  if (values.length < 2) return byName ? values[0] === userId(PLAYERS[rollers[0]!.name]!) : action === "answer";
  const isTheirs = (value: string) => rollers.some(({ uuid, tokenId }) => value === uuid || value.endsWith(tokenId!));
  return values[0] === String(task) && values.slice(1).every(isTheirs);
};

/** With `byName`, a GM clicks the character's name on the card, and selects no token. */
function answer(turn: Turn, candidates: Roller[], byName = false): Step | false {
  const { world, random, seat } = turn;
  const request = turn.pickAlike([...world.requests.values()].filter(({ audience }) => audience.includes(seat.user)));
  if (!request) return false;
  const task = turn.pickAlike([...request.tasks.keys()].filter((at) => isOpen(world, request, at)));
  if (task === undefined) return false;
  const { to, ...terms } = request.tasks[task]!;
  const rollers = candidates.filter((roller) => to?.includes(roller) ?? true);
  const takesOne = request.kind === "steps" || (request.kind === "together" && task > 0);
  if (!rollers.length || (takesOne && rollers.length > 1)) return false;
  if (!byName && !rollers.every((roller) => canSpeakAs(turn, roller))) return false;

  const sources = sourcesOf(world, { request, task }) ?? [];
  const own = anyMode(random);
  if ((own === "self" && request.mode !== "public") || sources.some(({ audience }) => !audience.includes(seat.user)))
    return false;
  const mode = answerMode(request, own, sources);
  const all = rollers.map((roller): Roll => ({ ...newRoll(turn, roller, terms, mode), request, task }));
  const repeats = all.filter((roll) => answersTo(world, request).some((other) => areRivals(roll, other)));
  const rolls = all.filter((roll) => !repeats.includes(roll));
  if (!rolls.length && random.chance(0.8)) return false;
  const faces = all.length === 1 ? loadedDice(random, rollers[0]!.mutation.state) : [];
  const double = twice(random);
  const who = all.map(({ roller, label }) => `${roller.name} (${label})`);
  return {
    says: `${who} to task ${task} of ${request.id}, ${own}, dice ${faces}${double ? `, twice by ${double}` : ""}`,
    about: [request, ...rollers],
    // Its audience depends on theirs, which must not change meanwhile.
    alone: sources.some(isHidden),
    risks: ["refusal", "closing"],
    rolls,
    repeats,
    async act() {
      seat.setDice(faces);
      if (!byName) speakAs(turn, ...rollers);
      await turn.wait(20);
      // Not before the wait, since a user's tabs share one roll mode.
      await seat.setMode(own);
      // There should be no button for those who have answered.
      await seat
        .click(request.id, rollsFor(task, rollers, byName), double)
        .catch((error) => rolls.length && Promise.reject(error));
    },
    check: (insist) => all.length === 1 && checkDice(turn, all[0]!, faces, insist),
  };
}

function answerForPlayer(turn: Turn): Step | false {
  const { world, seat, roller } = turn;
  const player = PLAYERS[roller.name];
  return seat.isGM && !!player && !world.deletedUsers.has(player) && answer(turn, [roller], true);
}

function answerForTokens(turn: Turn): Step | false {
  const { world, random, seat } = turn;
  const rollers = world.rollers.filter(({ tokenId }) => tokenId && random.chance(0.5));
  return seat.isGM && answer(turn, rollers);
}

export const ANSWERS: Repertoire = {
  "answer a request": [22, (turn) => answer(turn, [turn.roller])],
  "answer for a player": [6, answerForPlayer],
  "answer for several tokens": [3, answerForTokens],
};
