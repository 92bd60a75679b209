// Turns what the cards say into what must have happened to their rollers.
import type { Card } from "../table/screen";
import { ALL_FACES, becomes, type Effect } from "./mutation";
import { drifted, eventOf, grown, sorted, ungrown } from "./rules";
import type { Roll, Shown, World } from "./world";

const inForce = (shown: Shown | undefined) => (shown?.standing === "counts" ? shown.event : undefined);

function standingOf({ buttons, text }: Card): Shown["standing"] {
  if (/has undone/.test(text)) return "undone";
  return buttons.includes("apply") ? "waiting" : "counts";
}

/** A change that counts for the first time. One from a game session that has ended leaves today's faces alone. */
function firstEffect(world: World, roll: Roll, { dice, event }: Shown): Omit<Effect, "why"> {
  const landed = dice.filter(({ wild }) => wild || event === "gain").map((die) => die.landed);
  const surely = roll.session !== undefined && world.sessions.includes(roll.session);
  const perhaps = surely || roll.session === undefined;
  if (event === "gain") return { gains: surely ? landed : [], mayGain: perhaps ? landed : [] };
  if (event === "drift") {
    const rolled = String(sorted(dice.map(({ size }) => size)));
    return { resize: (pool) => (String(pool) === rolled ? [drifted(dice)] : undefined) };
  }
  return {
    loses: surely ? (roll.from?.faces ?? landed) : [],
    mayLose: perhaps ? ALL_FACES : [],
    ...(event === "mega" && { resize: (pool) => [grown(pool)] }),
  };
}

/** An undo or a redo. It is exact for a roller's latest change; after later ones, it only keeps to its own faces and die. */
function laterEffect(roll: Roll, { dice, event }: Shown, undoing: boolean): Omit<Effect, "why"> {
  const { mutation } = roll.roller;
  if (mutation.latest?.source === roll && !mutation.effects.length) return becomes(mutation.latest.before);
  const faces = event === "gain" ? [dice[0]!.landed] : event === "drift" ? [] : ALL_FACES;
  const onlyGrown = () => event === "mega" && mutation.reshaped < roll.round;
  const resize = (pool: number[]) => (!onlyGrown() ? undefined : undoing ? ungrown(pool) : [grown(pool)]);
  return {
    [(event === "gain") === undoing ? "mayLose" : "mayGain"]: faces,
    ...((event === "mega" || event === "drift") && { resize }),
  };
}

/** A GM's page comes first, since only that shows whether a change waits. */
function bestView(world: World, { id, shown }: Roll): Card | undefined {
  const seats = world.seats.filter(({ isGM }) => isGM || shown?.standing !== "waiting");
  return seats
    .toSorted((a, b) => Number(b.isGM) - Number(a.isGM))
    .map(({ screen }) => screen.cards.get(id) ?? screen.deleted.get(id))
    .find((card) => card?.dice.length);
}

/** Notes that a roll's card now shows this, and what follows for its roller. */
export function show(world: World, roll: Roll, shown: Shown): void {
  const before = roll.shown;
  const [was, is] = [inForce(before), inForce(shown)];
  roll.shown = shown;
  if (was === is) return;
  const { mutation } = roll.roller;
  if ([was, is].includes("drift")) mutation.reshaped = world.round;
  const add = (why: string, effect: Omit<Effect, "why">) =>
    mutation.effects.push({ ...effect, source: roll, why: `${why} (${roll.label})` });
  if (was) add(`${was} taken back`, laterEffect(roll, before!, true));
  if (is && before?.standing === "undone") add(`${is} redone`, laterEffect(roll, shown, false));
  else if (is) add(is, firstEffect(world, roll, shown));
}

export function followCards(world: World): void {
  for (const roll of world.rolls.values()) {
    const card = roll.dice === "mut" && bestView(world, roll);
    const { decided, shown } = roll;
    roll.decided = undefined;
    if (!card) {
      if (decided && shown) show(world, roll, { ...shown, ...decided });
      continue;
    }
    // A typed formula counts only if its dice are the roller's pool, which a race can make untrue.
    const foreign = !roll.from && /without mutation/.test(card.text);
    const event = foreign || roll.surplus ? undefined : eventOf(card.dice, roll.rules);
    const unseen = !world.messages.has(roll.id) && decided;
    show(world, roll, { dice: card.dice, event, standing: standingOf(card), ...unseen });
  }
}
