// What a GM does to actors, tokens and users.
import { ALL_FACES } from "../model/mutation";
import type { Repertoire, Step, Turn } from "../model/step";
import { EVERYONE, GMS, idOf, newRoller, tokenUuid, userId, type Roller } from "../model/world";

const MOST_EXTRAS = 2;

const sceneOf = ({ seat }: Turn) => seat.client.canvas.scene;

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
      await seat.client.Actor.create(seat.own({ _id: actorId, name }), { keepId: true });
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
  (suits: (roller: Roller) => unknown, act: (turn: Turn, token: any) => Promise<unknown>) =>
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

const isLinked = ({ uuid }: Roller) => uuid.startsWith("Actor");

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

/** Deletes Player 2 while they are away, which leaves their cards without an author, or brings them back. */
function deleteUser({ world, seat }: Turn): Step | false {
  const [user, { deletedUsers }] = ["player2", world];
  const data = { _id: userId(user), name: "Player 2", character: idOf("actor", "Bram") };
  const owed = world.rollers.some(({ mutation }) => mutation.owed);
  if (!seat.isGM || owed || world.seats.some((each) => each.user === user)) return false;
  return {
    says: deletedUsers.has(user) ? "restored" : "deleted",
    about: [],
    alone: true,
    act() {
      if (deletedUsers.delete(user)) return seat.client.User.create(seat.own(data), { keepId: true });
      deletedUsers.add(user);
      return seat.client.game.users.get(data._id).delete();
    },
  };
}

export const ACTORS: Repertoire = {
  "add an actor": [10, addExtra],
  "hide or show a token": [1.5, tending(({ isExtra }) => isExtra, toggleHidden)],
  "link a token": [2, tending((roller) => roller.isExtra && !isLinked(roller), link)],
  "replace a token": [1, tending(isLinked, replaceToken)],
  "delete an actor": [1.5, tending(({ isExtra }) => isExtra, deleteExtra)],
  "change owners": [1.5, tending((roller) => isLinked(roller) && !roller.isExtra, changeOwners)],
  "delete or restore a user": [0.5, deleteUser],
};
