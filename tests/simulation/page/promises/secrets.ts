// Nothing hidden gets out. Each hidden roll, token and target bears a mark that nothing else has, so a leak can be searched for.
import type { Insist } from "../model/step";
import type { Roll, World } from "../model/world";
import type { Accepted } from "../table/network";

/** So far apart that a number near one, such as an Effect against it, can come from no other. */
export const SECRET_TARGETS = Array.from({ length: 79 }, (_, at) => 2100 + at * 100);

const MARKS = /\b(?:Tag|Extra)\d+x|(?<![\w.])[2-9]\d{3}(?![\w.-])/g;

const isTarget = (mark: string) => /^\d/.test(mark);

const marksIn = (text: string) =>
  new Set(text.match(MARKS)?.map((mark) => (isTarget(mark) ? String(Math.round(Number(mark) / 100) * 100) : mark)));

export function checkSecrets(world: World, accepted: Accepted[], insist: Insist): void {
  const mayKnow = (user: string, mark: string) => world.secrets.get(mark)?.includes(user) ?? true;
  // Every client receives every write.
  for (const { write } of accepted)
    for (const mark of marksIn(JSON.stringify(write.items)))
      insist(!isTarget(mark) || mayKnow("player1", mark), "A secret target was sent to the server", mark);

  for (const { name, user, screen } of world.seats)
    for (const mark of marksIn(screen.fresh)) {
      const what = isTarget(mark)
        ? "secret target"
        : mark.startsWith("Tag")
          ? "hidden roll's label"
          : "hidden token's name";
      if (mayKnow(user, mark)) continue;
      const at = screen.fresh.indexOf(mark);
      const near = screen.fresh.slice(Math.max(0, at - 150), at + 50);
      insist(false, `A ${what} is on the wrong page`, { name, mark, near });
    }

  for (const { seat, roll, card } of world.copies()) {
    const where = { seat: seat.name, roll: roll.label };
    insist(roll.audience.includes(seat.user), "A hidden roll is on the wrong page", where);
    if (roll.request?.secrecy === "secret")
      insist(seat.isGM || card.succeeds === undefined, "A player sees the verdict against a secret target", where);
  }
}

/**
 * A roll that a user may not see changes none of their cards, apart from the request that it answers and its rows. Foundry tells
 * everyone that dice were rolled, so bystanders may see the roller's choice close. One who could choose may not.
 * The exception is a roll that ends the face: nobody may go on to spend that. Any roll also completes a change that its roller is owed.
 */
export function checkUnnoticed(world: World, before: Map<object, Map<string, unknown>>, insist: Insist): void {
  const rolls = [...world.rolls.values()].filter(({ round }) => round === world.round);
  for (const seat of world.seats) {
    if (!rolls.length || rolls.some(({ audience }) => audience.includes(seat.user))) continue;
    for (const [id, was] of before.get(seat)!) {
      const is = seat.screen.cards.get(id);
      const earlier = world.rolls.get(id);
      const lostFace = is?.dice.some(
        ({ wild, landed }) => wild && !earlier?.roller.mutation.state.faces.includes(landed),
      );
      const mayChange = ({ roller, author, from, request }: Roll) =>
        (request && request === earlier?.request) ||
        (roller === earlier?.roller &&
          (lostFace || !from || author === seat.user || !roller.owners.includes(seat.user)));
      if (was === is || world.requests.has(id) || rolls.some(mayChange)) continue;
      insist(JSON.stringify(was) === JSON.stringify(is), "A hidden roll changed another card", {
        seat: seat.name,
        was,
        is,
      });
    }
  }
}
