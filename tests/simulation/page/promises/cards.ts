// No card says what is not so, on any page.
import { checkResult, highest, mutantorResult } from "../model/rules";
import type { Insist } from "../model/step";
import { EVERYONE, owns, type Roll, type World } from "../model/world";
import type { Card } from "../table/screen";
import type { Seat } from "../table/seat";

const facesOf = ({ dice }: Card) => dice.map(({ face }) => face);

function checkScore(roll: Roll, card: Card, insist: Insist): void {
  const faces = facesOf(card);
  insist(faces.length === (roll.dice === "2d" ? 2 : 3), "A card has the wrong number of dice");
  const total =
    roll.dm + (roll.dice === "mut" ? mutantorResult(faces, card.dice, roll.rules) : checkResult(roll.dice, faces));
  insist(card.total === total, "A card has the wrong total", { total });
  const succeeds = roll.target === undefined ? undefined : total >= roll.target;
  // A secret target may be unknown here, and an open choice may yet turn a failure into a success.
  const mayBeSilent = (roll.request?.secrecy ?? "open") !== "open" || (!succeeds && card.dice.some(({ wild }) => wild));
  insist(
    card.succeeds === succeeds || (mayBeSilent && card.succeeds === undefined),
    "A card has the wrong verdict, or none",
    { target: roll.target },
  );
}

function checkChoice(world: World, { roller, rules, shown }: Roll, card: Card, insist: Insist): void {
  if (!card.buttons.includes("choose best")) return;
  const { best, keep } = highest(card.dice, rules);
  insist(best > keep, "A card offers a choice that gains nothing");
  const { owed, state } = roller.mutation;
  if (!owed && world.rollers.includes(roller) && shown?.event === undefined)
    insist(
      card.dice.every(({ wild, landed }) => !wild || state.faces.includes(landed)),
      "A card offers to spend a face that its roller lacks",
      state,
    );
}

/** Both cards of an opposed check say who won. */
function checkOpposed(seat: Seat, roll: Roll, card: Card, insist: Insist): void {
  const { opposes } = roll;
  const other = opposes && seat.screen.cards.get(opposes.id);
  if (!other || (opposes.request?.secrecy ?? "open") !== "open") return;
  const byEffect = roll.target !== undefined && opposes.target !== undefined;
  const margin = card.total! - other.total! - (byEffect ? roll.target! - opposes.target! : 0);
  const verdict = (by: number, { roller }: Roll) =>
    by ? `${by > 0 ? "beats" : "loses to"} ${roller.name} by ${Math.abs(by)}` : `ties with ${roller.name}`;
  const [ours, theirs] = [verdict(margin, opposes), verdict(-margin, roll)];
  insist(card.text.includes(ours) && other.text.includes(theirs), "An opposed check names the wrong winner", {
    ours,
    other,
  });
}

function checkRows(world: World, seat: Seat, insist: Insist): void {
  for (const request of world.requests.values()) {
    const card = seat.screen.cards.get(request.id);
    insist(card || !world.messages.has(request.id), "A request is missing from a page", seat.name);
    if (!card) continue;
    if (request.secrecy === "revealing" && !seat.isGM && card.text.includes(String(request.target)))
      request.secrecy = "open";
    const rollers = card.rows.map(({ id }) => world.rolls.get(id)?.roller);
    insist(new Set(rollers).size === rollers.length, "A roller has two rows on a request", {
      seat: seat.name,
      request: request.id,
    });
  }
}

export function checkCards(world: World, insist: Insist): void {
  for (const seat of world.seats) checkRows(world, seat, insist);
  for (const { seat, roll, card } of world.copies()) {
    const here: Insist = (holds, fault, details) =>
      holds || insist(false, fault, { seat: seat.name, roll: roll.label, details, card });
    checkScore(roll, card, here);
    checkChoice(world, roll, card, here);
    checkOpposed(seat, roll, card, here);
    if (roll.shown)
      here(String(facesOf(card)) === String(roll.shown.dice.map(({ face }) => face)), "Two pages show different dice");
  }
}

/** A new roll is shown to all who should see it, and its choice is offered to its player. */
export function checkNewCard(world: World, roll: Roll, insist: Insist): void {
  const { id, shown, audience, roller, rules } = roll;
  for (const seat of world.seats) {
    const entitled = roll.source ? seat.user === roll.author : audience.includes(seat.user);
    if (entitled) insist(seat.screen.cards.has(id), "A roll is missing from a page", seat.name);
    if (!shown || shown.event || audience.length < EVERYONE.length || !owns(seat, roller)) continue;
    const { best, keep } = highest(shown.dice, rules);
    const asked = world.seats.some(({ screen }) => screen.buttons(id).includes("choose best"));
    if (best > keep && asked && (seat.user === roll.author || roll.author.startsWith("gm")))
      insist(seat.screen.buttons(id).includes("choose best"), "A player is not offered their own choice", seat.name);
  }
}
