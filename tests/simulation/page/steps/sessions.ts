// Game sessions, and the settings that last through them.
import { show } from "../model/effects";
import { ALL_FACES } from "../model/mutation";
import { posted, twice, type Repertoire, type Step, type Turn } from "../model/step";
import type { Ending, Roller } from "../model/world";

/** As many as the manual lets a GM undo in turn. */
const ENDINGS_KEPT = 5;

function endSession({ world, random, seat }: Turn): Step | false {
  const byApi = random.chance(0.5);
  const action = byApi ? "end" : random.pick(["end", "end", "apply", "discard"]);
  const waiting = action === "end" ? [] : world.waitingFor(seat);
  let ending: Ending;
  return (
    seat.isGM && {
      says: byApi ? "by the API" : `/mut end, ${action}`,
      about: [world],
      alone: action !== "end",
      claim: "session",
      async act() {
        if (byApi) return seat.api.endGameSession();
        seat.say("/mut end");
        await seat.reply({}, action);
      },
      record({ writes, raced, insist }) {
        const [recap] = posted(writes);
        insist(recap, "Ending the game session posted no recap");
        const changing = (roller: Roller) => roller.mutation.owed || waiting.some((roll) => roll.roller === roller);
        const known = (roller: Roller) => (raced || changing(roller) ? undefined : roller.mutation.state.faces);
        const cleared = new Map(world.rollers.map((roller) => [roller, known(roller)]));
        world.endings.push((ending = { round: world.round, sessions: world.sessions, recap: recap?._id, cleared }));
        if (world.endings.length > ENDINGS_KEPT) world.endings.shift();
        world.sessions = [world.round];
        for (const { mutation } of world.rollers) mutation.effects.push({ why: "session ended", loses: ALL_FACES });
        for (const roll of waiting)
          show(world, roll, { ...roll.shown!, standing: action === "apply" ? "counts" : "undone" });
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
          const { changed, wiped, owed } = roller.mutation;
          const untouched = faces && changed <= Math.max(round, wiped) && !owed;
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

export const SESSIONS: Repertoire = {
  "end the game session": [1.5, endSession],
  "undo the end": [6, undoEnd],
  "set own policy for wild dice": [0.3, setPolicy],
  "change a house rule": [1.5, changeRule],
};
