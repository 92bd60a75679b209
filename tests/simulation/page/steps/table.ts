// What people do with Foundry itself: messages, tokens, owners and tabs.
import { ALL_FACES } from "../model/mutation";
import type { Repertoire, Step, Turn } from "../model/step";
import { EVERYONE, GMS, idOf, newRoller, owns, tokenUuid, userId, type Roll } from "../model/world";

const LONGEST_LOG = 12;
const MOST_EXTRAS = 2;
const FEWEST_SEATS = 3;
const MOST_SEATS = 4;

const sceneOf = ({ seat }: Turn) => seat.client.canvas.scene;

/** Everything that depends on these messages. */
const aboutMessages = ({ world }: Turn, ids: string[]) =>
  ids.flatMap((id) => {
    const roll = world.rolls.get(id);
    return [roll, roll?.roller, roll?.request, world.requests.get(id)].filter((each) => !!each);
  });

/** Clicks one of Foundry's own buttons on a message. */
const clickCore = ({ seat }: Turn, id: string, action: string) =>
  seat.press(seat.screen.message(id)?.querySelector(`[data-action=${action}]`));

function revealRoll(turn: Turn): Step | undefined {
  const { world, seat } = turn;
  const roll = turn.pickAlike(
    [...world.rolls.values()].filter(({ id }) => seat.screen.message(id)?.querySelector("[data-action=revealMessage]")),
  );
  return (
    roll && {
      says: roll.label,
      about: aboutMessages(turn, [roll.id]),
      act() {
        // Its card names its roller, and the roll that it follows from.
        for (let each: Roll | undefined = roll; each; each = each.source)
          for (const word of [each.label, each.roller.name]) world.secrets.set(word, EVERYONE);
        roll.audience = EVERYONE;
        clickCore(turn, roll.id, "revealMessage");
      },
    }
  );
}

function deleteMessage(turn: Turn): Step | undefined {
  const { world, seat } = turn;
  const id = turn.pickAlike([...world.messages]);
  if (!id || !seat.screen.message(id)?.querySelector("[data-action=deleteMessage]")) return undefined;
  return {
    says: world.rolls.get(id)?.label ?? id,
    about: aboutMessages(turn, [id]),
    claim: "delete",
    act: () => clickCore(turn, id, "deleteMessage"),
  };
}

/** Keeps the log short, which keeps the run fast. Some old cards are spared, to meet a long history. */
function trimLog(turn: Turn): Step | false {
  const { world, random, seat } = turn;
  if (!seat.isGM || world.messages.size <= LONGEST_LOG) return false;
  const spared = (id: string) => random.chance(world.rolls.get(id)?.shown?.event || world.requests.has(id) ? 0.5 : 0);
  const ids = [...world.messages].slice(0, -3).filter((id) => !spared(id));
  return {
    says: String(ids.map((id) => world.rolls.get(id)?.label ?? id)),
    about: aboutMessages(turn, ids),
    claim: "delete",
    act: () => (seat.client as any).ChatMessage.deleteDocuments(seat.own(ids)),
  };
}

const clearLog = ({ world, seat }: Turn): Step | false =>
  seat.isGM && {
    says: "",
    about: [world],
    claim: "delete",
    act: () => seat.press(seat.client.document.querySelector("#chat-flush")),
  };

/** An actor with one unlinked token. If that is hidden, so is its name. */
function addExtra(turn: Turn): Step | false {
  const { world, random, seat } = turn;
  if (!seat.isGM || world.rollers.filter(({ isExtra }) => isExtra).length >= MOST_EXTRAS) return false;
  const [name, hidden] = [`Extra${world.round}x`, random.chance(0.6)];
  const [actorId, tokenId] = [idOf("a", name), idOf("t", name)];
  return {
    says: `${name}${hidden ? ", hidden" : ""}`,
    about: [],
    alone: true,
    async act() {
      if (hidden) world.secrets.set(name, GMS);
      await (seat.client as any).Actor.create(seat.own({ _id: actorId, name }), { keepId: true });
      await sceneOf(turn).createEmbeddedDocuments("Token", seat.own([{ _id: tokenId, name, actorId, hidden }]), {
        keepId: true,
      });
      world.rollers.push(
        newRoller({ uuid: tokenUuid(tokenId), name, owners: [], actorId, tokenId, hidden, isExtra: true }),
      );
    },
  };
}

/** A GM's change to the roller's token or actor, in a round of its own. */
const tending =
  (suits: (roller: Turn["roller"]) => unknown, act: (turn: Turn, token: any) => Promise<unknown>) =>
  (turn: Turn): Step | false => {
    const { seat, roller } = turn;
    if (!seat.isGM || !roller.tokenId || !suits(roller)) return false;
    return {
      says: roller.name,
      about: [roller],
      alone: true,
      act: () => act(turn, sceneOf(turn).tokens.get(roller.tokenId)),
    };
  };

const isLinked = ({ uuid }: Turn["roller"]) => uuid.startsWith("Actor");

async function toggleHidden({ world, seat, roller }: Turn, token: any): Promise<void> {
  world.secrets.set(roller.name, EVERYONE);
  await token.update(seat.own({ hidden: (roller.hidden = !roller.hidden) }));
}

async function link({ seat, roller }: Turn, token: any): Promise<void> {
  roller.uuid = `Actor.${roller.actorId}`;
  roller.mutation.effects.push({ why: "linked", mayLose: ALL_FACES });
  await token.update(seat.own({ actorLink: true }));
}

async function replaceToken(turn: Turn, token: any): Promise<void> {
  const { name, actorId, hidden = false } = turn.roller;
  await token.delete();
  const data = turn.seat.own([{ name, actorId, hidden, actorLink: true }]);
  turn.roller.tokenId = (await sceneOf(turn).createEmbeddedDocuments("Token", data))[0].id;
}

async function deleteExtra({ world, roller }: Turn, token: any): Promise<void> {
  world.rollers = world.rollers.filter((each) => each !== roller);
  const actor = token.baseActor;
  await token.delete();
  await actor.delete();
}

async function changeOwners({ world, random, seat, roller }: Turn, token: any): Promise<void> {
  const players = ["player1", "player2"].filter((user) => !world.deletedUsers.has(user));
  roller.owners = random.pick([players, ...players.map((user) => [user])]);
  const levels = ["player1", "player2"].map((user) => [userId(user), roller.owners.includes(user) ? 3 : 2]);
  await token.actor.update(seat.own({ ownership: Object.fromEntries(levels) }));
  // Foundry releases a token that its user no longer owns.
  for (const each of world.seats) each.select([]);
}

/** Whoever joins completes the changes that are owed to their rollers. */
function join({ world, random, open }: Turn): Step | false {
  const away = world.allSeats.filter(({ isOpen }) => !isOpen);
  const seat = random.pick(world.seats.some(({ isGM }) => isGM) ? away : away.filter(({ isGM }) => isGM));
  return (
    world.seats.length < MOST_SEATS && {
      says: seat.name,
      about: [],
      alone: true,
      act: () => open(seat),
      record() {
        for (const roller of world.rollers) if (owns(seat, roller)) roller.mutation.owed = false;
      },
    }
  );
}

const leave = ({ world, seat }: Turn): Step | false =>
  world.seats.length > FEWEST_SEATS && { says: "", about: [], alone: true, act: () => seat.close() };

/** A page that has followed the game must be the same as one that is drawn afresh. */
function reload({ world, seat, open, wait }: Turn): Step | false {
  const page = () => [...seat.screen.cards.values()].map((card) => JSON.stringify(card));
  let before: string[];
  return (
    world.rollers.every(({ mutation }) => !mutation.owed) && {
      says: "",
      about: [],
      alone: true,
      async act() {
        seat.select([]);
        await wait(1000);
        seat.screen.look();
        before = page();
        seat.close();
        await open(seat);
      },
      check(insist) {
        const [stale, fresh] = [
          before.find((card) => !page().includes(card)),
          page().find((card) => !before.includes(card)),
        ];
        insist(!stale && !fresh, "A card was out of date until the page was reloaded", { stale, fresh });
      },
    }
  );
}

export const TABLE: Repertoire = {
  "reveal a roll": [2, revealRoll],
  "delete a message": [2, deleteMessage],
  "trim the chat log": [150, trimLog],
  "clear the chat log": [0.8, clearLog],
  "add an actor": [10, addExtra],
  "hide or show a token": [1.5, tending(({ isExtra }) => isExtra, toggleHidden)],
  "link a token": [2, tending((roller) => roller.isExtra && !isLinked(roller), link)],
  "replace a token": [1, tending(isLinked, replaceToken)],
  "delete an actor": [1.5, tending(({ isExtra }) => isExtra, deleteExtra)],
  "change owners": [1.5, tending((roller) => isLinked(roller) && !roller.isExtra, changeOwners)],
  "join the game": [3, join],
  "leave the game": [0.03, leave],
  "reload the page": [0.08, reload],
};
