import type { Mode } from "../../../../sandbox/controls-api";
import type { Repertoire, Step, Turn } from "../model/step";
import { anyTerms, CHECKS, hasSheet, modeOf, newRoll, openRollWindow } from "./rolls";

const NAMES = ["Climb", "Haggle", "Listen", "Swim"];

/** The saved checks in a roll window, by name. */
const listed = (window: HTMLElement) =>
  new Map(
    [...window.querySelectorAll<HTMLElement>("[data-saved]")].map((row) => [row.querySelector("b")!.textContent, row]),
  );

/** A step in the roller's roll window, which must list just the checks that have been saved. */
function inWindow(
  { seat, roller }: Turn,
  name: string,
  step: Partial<Step>,
  act: (window: HTMLElement) => unknown,
): Step | false {
  const expected = [...roller.saved.keys()].sort();
  let found: string[] = [];
  return (
    hasSheet(roller) && {
      says: `${roller.name}, ${name}`,
      about: [roller],
      claim: `saved ${roller.name} ${name}`,
      ...step,
      async act() {
        const window = await openRollWindow(seat, roller);
        found = [...listed(window).keys()].sort();
        await act(window);
      },
      check: (insist) =>
        insist(String(found) === String(expected), "The saved checks are not those that were saved", {
          found,
          expected,
        }),
    }
  );
}

function save(turn: Turn): Step | false {
  const { random, seat, roller } = turn;
  const name = random.pick(NAMES.filter((each) => !roller.saved.has(each)));
  const check = { ...anyTerms(random, random.pick(CHECKS)), mode: random.pick<Mode>(["public", "gm", "blind"]) };
  const record: Step["record"] = ({ finished }) => finished && roller.saved.set(name, check);
  return (
    !!name &&
    inWindow(turn, name, { record }, async (window) => {
      seat.fill(window, { dmValue: check.dm || "", target: check.target, rollMode: check.mode });
      seat.press(window.querySelector("[data-action=save]"));
      await seat.reply({ label: name, mode: modeOf(check.dice) });
    })
  );
}

function remove(turn: Turn): Step | false {
  const { random, seat, roller } = turn;
  const name = random.pick([...roller.saved.keys()]);
  const record: Step["record"] = ({ finished }) => finished && roller.saved.delete(name);
  return (
    !!name &&
    inWindow(turn, name, { record }, (window) =>
      seat.press(listed(window).get(name)?.querySelector("[data-action=deleteSaved]")),
    )
  );
}

/** From the window, or by the call that its hotbar macro makes. */
function roll(turn: Turn): Step | false {
  const { random, seat, roller } = turn;
  const [name, check] = random.pick([...roller.saved]) ?? [];
  if (!name || !check) return false;
  const byMacro = random.chance(0.5);
  return inWindow(turn, name, { rolls: [newRoll(turn, roller, check, check.mode)] }, async (window) => {
    await seat.setMode("public");
    const row = listed(window).get(name);
    if (byMacro && row) await seat.api.rollSaved(seat.own({ actor: roller.uuid, id: row.dataset.saved }));
    else seat.press(row?.querySelector("[data-action=rollSaved]"));
  });
}

export const SAVED_CHECKS: Repertoire = {
  "save a check": [1, save],
  "delete a saved check": [0.7, remove],
  "roll a saved check": [1, roll],
};
