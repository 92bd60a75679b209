import type { Mode } from "../../../../sandbox/controls-api";
import { posted, twice, type Repertoire, type Step, type Turn } from "../model/step";
import { EVERYONE, GMS, userId, type Request, type Roller } from "../model/world";
import { SECRET_TARGETS } from "../promises/secrets";
import { anyMode, anyTerms, canSpeakAs, checkDice, CHECKS, lineOf, loadedDice, newRoll, speakAs } from "./rolls";

const PLAYERS: Record<string, string> = { Ada: "player1", Bram: "player2", "Player 4": "player4" };

const openRequests = ({ world }: Turn) => [...world.requests.values()].filter(({ id }) => world.messages.has(id));

function ask({ world, random, seat }: Turn, secret: boolean): Step | false {
  const unused = SECRET_TARGETS.find((target) => !world.secrets.has(String(target)));
  if (!seat.isGM || (secret && !unused)) return false;
  const terms = anyTerms(random, random.pick(["mut", "mut", ...CHECKS]));
  if (secret) world.secrets.set(String((terms.target = unused)), GMS);
  const mode = anyMode(random);
  const line = `/ask ${secret ? "secret " : ""}${lineOf(terms)}`;
  return {
    says: `${mode}, ${line}`,
    about: [],
    risks: ["refusal"],
    async act() {
      await seat.setMode(mode);
      seat.say(line);
    },
    record({ writes, insist }) {
      const messages = posted(writes);
      insist(messages.length === 1, "A request was lost, or posted twice", messages.length);
      for (const { _id: id } of messages)
        world.requests.set(id, { ...terms, id, mode, secrecy: secret ? "secret" : "open" });
    },
  };
}

/** An answer is as hidden as the request asks, or as its roller chooses. */
function answerMode({ mode }: Request, own: Mode): Mode {
  if (mode === "blind" || own === "blind") return "blind";
  return mode === "public" ? own : "gm";
}

function answer(turn: Turn, rollers: Roller[], player?: string): Step | false {
  const { world, random, seat } = turn;
  const request = turn.pickAlike(openRequests(turn));
  if (!request || !rollers.length || (!player && !rollers.every((roller) => canSpeakAs(turn, roller)))) return false;
  const answered = [...world.rolls.values()].filter((roll) => roll.request === request && world.messages.has(roll.id));
  const own = anyMode(random);
  if (own === "self" && request.mode !== "public") return false;
  const all = rollers.map((roller) => ({ ...newRoll(turn, roller, request, answerMode(request, own)), request }));
  const repeats = all.filter(({ roller }) => answered.some((roll) => roll.roller === roller));
  const rolls = all.filter((roll) => !repeats.includes(roll));
  if (!rolls.length && random.chance(0.8)) return false;
  const faces = all.length === 1 ? loadedDice(random, rollers[0]!.mutation.state) : [];
  const double = twice(random);
  return {
    says: `${all.map(({ roller, label }) => `${roller.name} (${label})`)} to ${request.id}, ${own}, dice ${faces}`,
    about: [request, ...rollers],
    risks: ["refusal", "closing"],
    rolls,
    repeats,
    async act() {
      seat.setDice(faces);
      if (!player) speakAs(turn, ...rollers);
      await seat.setMode(own);
      await turn.wait(20);
      const button = player ? `answerFor ${userId(player)}` : "answer";
      // There should be no button for those who have answered.
      await seat.click(request.id, button, double).catch((error) => rolls.length && Promise.reject(error));
    },
    check: (insist) => all.length === 1 && checkDice(turn, all[0]!, faces, insist),
  };
}

const secretRequest = (turn: Turn, known: boolean) =>
  turn.seat.isGM &&
  turn.pickAlike(
    openRequests(turn).filter(
      ({ id, secrecy }) => secrecy !== "open" && turn.seat.screen.buttons(id).includes("reveal") === known,
    ),
  );

function reveal(turn: Turn): Step | undefined {
  const request = secretRequest(turn, true);
  if (!request) return undefined;
  const double = twice(turn.random);
  return {
    says: request.id,
    about: [request],
    risks: ["refusal"],
    act() {
      request.secrecy = "revealing";
      turn.world.secrets.set(String(request.target), EVERYONE);
      return turn.seat.click(request.id, "reveal", double);
    },
    record: ({ calm }) => calm && (request.secrecy = "open"),
  };
}

function enterTarget(turn: Turn): Step | undefined {
  const { seat } = turn;
  const request = secretRequest(turn, false);
  if (!request || request.secrecy !== "secret") return undefined;
  return {
    says: request.id,
    about: [request],
    async act() {
      await seat.click(request.id, "enterSecret");
      await seat.reply({ target: request.target });
    },
    check: (insist) =>
      insist(seat.screen.buttons(request.id).includes("reveal"), "A target that was entered cannot be revealed"),
  };
}

export const REQUESTS: Repertoire = {
  "ask for a roll": [3, (turn) => ask(turn, false)],
  "ask with a secret target": [2.5, (turn) => ask(turn, true)],
  "answer a request": [12, (turn) => answer(turn, [turn.roller])],
  "answer for a player": [
    6,
    (turn) =>
      turn.seat.isGM &&
      turn.roller.name in PLAYERS &&
      !turn.world.deletedUsers.has(PLAYERS[turn.roller.name]!) &&
      answer(turn, [turn.roller], PLAYERS[turn.roller.name]),
  ],
  "answer for several tokens": [
    3,
    (turn) =>
      turn.seat.isGM &&
      answer(
        turn,
        turn.world.rollers.filter(({ tokenId }) => tokenId && turn.random.chance(0.5)),
      ),
  ],
  "reveal a target": [4, reveal],
  "enter a target": [4, enterTarget],
};
