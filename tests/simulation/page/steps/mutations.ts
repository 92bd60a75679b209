// Deciding about MUTANTOR rolls, editing mutations, and game sessions.
import { ALL_FACES, becomes } from "../model/mutation";
import { LADDER, sorted } from "../model/rules";
import { offering, posted, twice, type Insist, type Repertoire, type Step, type Turn } from "../model/step";
import type { Ending, Roll } from "../model/world";
import { partsOf } from "../table/screen";

type Check = (roll: Roll, insist: Insist) => void;

/** Clicks a button on one of the roller's cards. */
const deciding =
  (button: string, check: Check, prepare?: (turn: Turn, roll: Roll) => void) =>
  (turn: Turn): Step | undefined => {
    const roll = turn.pickAlike(offering(turn, button).filter(({ roller }) => roller === turn.roller));
    if (!roll) return undefined;
    const double = twice(turn.random);
    return {
      says: `${roll.roller.name}, ${roll.label}${double ? `, twice by ${double}` : ""}`,
      about: [roll, roll.roller],
      risks: ["refusal", "closing"],
      act() {
        prepare?.(turn, roll);
        return turn.seat.click(roll.id, button, double);
      },
      check: (insist) => check(roll, insist),
    };
  };

const leaves =
  (standing: string): Check =>
  ({ shown }, insist) =>
    insist(shown?.standing === standing, `A click did not leave its change as "${standing}"`, shown);

const spends: Check = ({ shown }, insist) =>
  insist(
    shown?.event === "end" && shown.standing === "counts",
    "Choosing the triple did not spend the mutation",
    shown,
  );

const keeps: Check = ({ shown }, insist) => insist(!shown?.event, "Keeping the mutation spent it", shown);

/** Sets each wild die to match another die, or at random. */
function setWildDice({ seat, random }: Turn, { id, shown }: Roll): void {
  const card = seat.screen.element(id);
  const fold = card && partsOf(card, ".third-die-by-hand")[0];
  if (!fold) return;
  fold.dispatchEvent(new seat.client.Event("toggle"));
  const match = random.chance(0.5) && shown!.dice.find(({ wild }) => !wild)?.face;
  for (const die of fold.querySelectorAll("select"))
    die.value = String(Math.min(die.length, match || random.between(1, 6)));
}

function edit({ world, random, seat, roller }: Turn): Step {
  const sizes = random.pick([undefined, [6, 6, 6], [4, 6, 6], sorted([0, 0, 0].map(() => random.pick(LADDER)))]);
  const faces = random.pick([sizes && undefined, [], [random.between(1, 6)], [2, 5]]);
  const { mutation } = roller;
  let saved = false;
  return {
    says: `${roller.name}, ${JSON.stringify({ sizes, faces })}`,
    about: [roller],
    claim: `edit ${roller.name}`,
    risks: ["refusal"],
    async act() {
      await seat.api.setMutation(roller.uuid, seat.own({ sizes, faces })).then(
        () => (saved = true),
        () => {},
      );
    },
    record({ raced, calm, insist }) {
      insist(saved || !calm, "An edit was rejected");
      if (!saved) return;
      if (sizes) mutation.reshaped = world.round;
      // Only what differs from the editor's view is changed, and in a race that view is not known.
      const { gains = [], loses = [] } = faces ? becomes({ sizes: [], faces }) : {};
      const unsure = raced || mutation.owed;
      mutation.effects.push({
        why: "edit",
        ...(unsure ? { mayGain: gains, mayLose: loses } : { gains, loses }),
        ...(sizes && { resize: (pool) => (unsure ? [pool, sizes] : [sizes]) }),
      });
    },
  };
}

function reset({ world, seat, roller }: Turn): Step | false {
  const { mutation } = roller;
  if (!seat.isGM || mutation.owed || !(mutation.state.faces.length || roller.name === "Ada")) return false;
  return {
    says: roller.name,
    about: [roller],
    alone: true,
    async act() {
      seat.say("/mut status");
      seat.press(await seat.find(`[data-action=reset][value="${roller.uuid}"]`));
      await seat.reply();
    },
    record() {
      mutation.reshaped = world.round;
      mutation.effects.push({ why: "reset", ...becomes({ sizes: [6, 6, 6], faces: [] }) });
      for (const { cleared } of world.endings) cleared.set(roller, []);
    },
  };
}

function endSession({ world, random, seat }: Turn): Step | false {
  const byApi = random.chance(0.5);
  let ending: Ending;
  return (
    seat.isGM && {
      says: byApi ? "by the API" : "/mut end",
      about: [world],
      claim: "session",
      async act() {
        if (byApi) return seat.api.endGameSession();
        seat.say("/mut end");
        await seat.reply();
      },
      record({ writes, raced, insist }) {
        const [recap] = posted(writes);
        insist(recap, "Ending the game session posted no recap");
        const known = ({ mutation }: Roll["roller"]) => (raced || mutation.owed ? undefined : mutation.state.faces);
        const cleared = new Map(world.rollers.map((roller) => [roller, known(roller)]));
        world.endings.push((ending = { round: world.round, sessions: world.sessions, recap: recap?._id, cleared }));
        world.sessions = [world.round];
        for (const { mutation } of world.rollers) mutation.effects.push({ why: "session ended", loses: ALL_FACES });
      },
      check(insist) {
        const rows = [...seat.screen.element(ending.recap!)!.querySelectorAll(".third-die-entry")];
        for (const { name, mutation } of world.rollers) {
          const own = rows.filter((row) => row.firstElementChild!.textContent === name);
          insist(own.length <= 1, "A recap has two rows for one roller", name);
          const pool = own[0]?.textContent.match(/d\d+ d\d+ d\d+/)?.[0].match(/\d+/g);
          if (pool && !mutation.owed)
            insist(String(pool) === String(mutation.state.sizes), "A recap gives a pool that is not so", {
              name,
              pool,
            });
        }
      },
    }
  );
}

function undoEnd({ world, random, seat }: Turn): Step | false {
  const { recap = "", round = 0, sessions = [], cleared } = world.endings.at(-1) ?? {};
  const double = twice(random);
  return (
    seat.isGM &&
    world.messages.has(recap) && {
      says: `of round ${round}`,
      about: [world],
      alone: true,
      act: () => seat.click(recap, "resume", double),
      record({ finished }) {
        if (!finished) return;
        world.endings.pop();
        world.sessions = [...world.sessions, ...sessions];
        for (const roller of world.rollers) {
          const faces = cleared!.get(roller);
          const untouched = faces && roller.mutation.changed <= round && !roller.mutation.owed;
          roller.mutation.effects.push({
            why: "end undone",
            ...(untouched ? { gains: faces } : { mayGain: ALL_FACES, mayLose: ALL_FACES }),
          });
        }
      },
    }
  );
}

function setPolicy({ world, random, seat }: Turn): Step {
  const policy = random.pick(["ask", "ask", "best", "keep"]);
  return {
    says: policy,
    about: [],
    alone: true,
    act: () => seat.client.game.settings.set("third-die", "choose", policy),
    record: () => world.policies.set(seat.user, policy),
  };
}

function changeRule({ world, random, seat }: Turn): Step | false {
  const drifting = world.rules.mutation === "drift";
  const [key, value] = random.weighted<[string, unknown]>([
    [drifting ? 20 : 1, ["mutation", drifting ? "faces" : "drift"]],
    [2, ["bonus", random.pick(["standard", "twoThree", "threeSix", "dieSize"])]],
    [1, ["extremes", random.chance(0.5)]],
    [2, ["names", random.chance(0.7)]],
  ]);
  return (
    seat.isGM && {
      says: `${key}: ${value}`,
      about: [],
      alone: true,
      act: () => seat.client.game.settings.set("third-die", key, value),
      record: () => (world.rules = { ...world.rules, [key]: value }),
    }
  );
}

export const MUTATIONS: Repertoire = {
  "spend a mutation": [40, deciding("choose best", spends)],
  "keep a mutation": [25, deciding("choose keep", keeps)],
  "set wild dice by hand": [10, deciding("setByHand", () => {}, setWildDice)],
  "apply a change": [30, deciding("apply", leaves("counts"))],
  "discard a change": [8, deciding("discard", leaves("undone"))],
  "undo a change": [8, deciding("undo", leaves("undone"))],
  "redo a change": [15, deciding("redo", () => {})],
  "retry a change": [15, deciding("retry", () => {})],
  "edit a mutation": [0.7, edit],
  "reset a mutation": [1, reset],
  "end the game session": [1.5, endSession],
  "undo the end": [6, undoEnd],
  "set own policy for wild dice": [0.3, setPolicy],
  "change a house rule": [1.5, changeRule],
};
