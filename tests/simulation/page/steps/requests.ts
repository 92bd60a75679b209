// Asking for rolls, and secret targets.
import { posted, twice, type Repertoire, type Step, type Turn } from "../model/step";
import { EVERYONE, GMS, type Request, type Roller, type Task } from "../model/world";
import { SECRET_TARGETS } from "../promises/secrets";
import { anyMode, anyTerms, CHECKS, lineOf } from "./rolls";

type Asking = Pick<Request, "kind" | "tasks"> & { secret?: boolean; line: string };

/** A private request that is addressed is for those who are asked. */
function ask({ world, random, seat }: Turn, { kind, tasks, secret, line }: Asking): Step | false {
  const mode = anyMode(random);
  const players = tasks.flatMap(({ to = [] }) => to.flatMap(({ owners }) => owners));
  const [{ to, target }] = tasks as [Task];
  const audience = to && mode !== "public" ? [...GMS, ...players] : EVERYONE;
  if (!seat.isGM) return false;
  if (secret) world.secrets.set(String(target), GMS);
  let posts: string[] = [];
  return {
    says: `${mode}, /ask ${line}`,
    about: [],
    risks: ["refusal"],
    async act() {
      await seat.setMode(mode);
      seat.say(`/ask ${line}`);
    },
    record({ writes, insist }) {
      const messages = posted(writes);
      insist(messages.length === 1, "A request was lost, or posted twice", messages.length);
      for (const { _id: id } of messages)
        world.requests.set(id, { id, mode, kind, tasks, audience, secrecy: secret ? "secret" : "open" });
      posts = messages.map(({ _id }) => _id);
    },
    check(insist) {
      for (const { user, name, screen } of world.seats)
        if (secret && user === seat.user)
          insist(screen.buttons(posts[0]!).includes("reveal"), "A GM's tab lacks their secret target", name);
    },
  };
}

const anyTask = ({ random }: Turn): Task => anyTerms(random, random.pick(["mut", "mut", ...CHECKS]));

const anyCheck = ({ random }: Turn): Task => ({
  ...anyTerms(random, random.pick(CHECKS)),
  target: random.between(5, 9),
});

function askAnyone(turn: Turn): Step | false {
  const task = anyTask(turn);
  return ask(turn, { tasks: [task], line: lineOf(task) });
}

function askInSecret(turn: Turn): Step | false {
  const task = { ...anyTask(turn), target: SECRET_TARGETS.find((each) => !turn.world.secrets.has(String(each))) };
  return !!task.target && ask(turn, { tasks: [task], secret: true, line: `secret ${lineOf(task)}` });
}

const addressable = ({ world }: Turn) => world.rollers.filter(({ tokenId, isExtra }) => tokenId && !isExtra);

const namesOf = (rollers: Roller[]) => rollers.map(({ name }) => name).join(", ");

function askByName(turn: Turn): Step | false {
  const task = { ...anyTask(turn), to: addressable(turn).filter(() => turn.random.chance(0.5)) };
  return task.to.length > 0 && ask(turn, { tasks: [task], line: `${namesOf(task.to)}: ${lineOf(task)}` });
}

function askTwoSides(turn: Turn): Step | false {
  const task = anyTask(turn);
  const ours = addressable(turn).filter(() => turn.random.chance(0.5));
  const sides = [ours, addressable(turn).filter((roller) => !ours.includes(roller))];
  const line = `${sides.map(namesOf).join(" vs ")}: ${lineOf(task)}`;
  return (
    sides.every(({ length }) => length) &&
    ask(turn, { kind: "opposed", tasks: sides.map((to) => ({ ...task, to })), line })
  );
}

function askTogether(turn: Turn): Step | false {
  const task = anyCheck(turn);
  return ask(turn, { kind: "together", tasks: [task, task], line: `together ${lineOf(task)}` });
}

function askInSteps(turn: Turn): Step | false {
  const tasks = Array.from({ length: turn.random.between(2, 3) }, () => anyCheck(turn));
  return ask(turn, { kind: "steps", tasks, line: tasks.map(lineOf).join(" then ") });
}

const secretRequest = (turn: Turn, known: boolean) =>
  turn.seat.isGM &&
  turn.pickAlike(
    [...turn.world.requests.values()].filter(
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
    async act() {
      // About as long as it takes to answer, so that the two may cross.
      await turn.wait(25);
      request.secrecy = "revealing";
      turn.world.secrets.set(String(request.tasks[0]!.target), EVERYONE);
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
      await seat.reply({ target: request.tasks[0]!.target });
    },
    check: (insist) =>
      insist(seat.screen.buttons(request.id).includes("reveal"), "A target that was entered cannot be revealed"),
  };
}

export const REQUESTS: Repertoire = {
  "ask for a roll": [2, askAnyone],
  "ask with a secret target": [2, askInSecret],
  "ask by name": [1, askByName],
  "ask to work together": [1, askTogether],
  "ask in steps": [1, askInSteps],
  "ask for two sides": [1, askTwoSides],
  "reveal a target": [4, reveal],
  "enter a target": [4, enterTarget],
};
