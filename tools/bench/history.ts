// Fills a world with the module's own cards and mutations.
import type { Seat } from "../../tests/support/seats.ts";
import type { DocumentClass, Game } from "./page.ts";

declare const game: Game, Actor: DocumentClass, ChatMessage: DocumentClass;

/** Has Ada roll checks and MUTANTOR by turns, the same on every run. She stays mutated, with a full ledger. */
export function playRolls({ page }: Seat, count: number): Promise<void> {
  return page.evaluate(async (rolls) => {
    const { api } = game.modules.get("third-die");
    const options = { actor: game.actors.getName("Ada"), dms: [{ value: 1, label: "Pilot" }] };
    standIn.seedDice(2012);
    for (let i = 0; i < rolls; i += 2) {
      // Left alone, her pool would grow until little happened to it.
      if (i % 10 === 0) await api.setMutation(options.actor, { sizes: [6, 6, 6], faces: [1 + ((i / 10) % 6)] });
      await api.rollCheck({ ...options, mode: "boon", target: 8 });
      await api.rollMutantor({ ...options, target: 5 });
    }
    await api.setMutation(options.actor, { sizes: [6, 6, 6], faces: [3, 5] });
    await standIn.idle();
  }, count);
}

/** Adds actors with a copy of Ada's mutation and ledger. */
export function addMutants({ page }: Seat, count: number): Promise<void> {
  return page.evaluate(async (length) => {
    const { flags } = game.actors.getName("Ada").toObject();
    const actors = Array.from({ length }, (_, i) => ({ name: `Mutant ${i + 1}`, type: "npc", flags }));
    await Actor.createDocuments(actors, { seeding: true });
  }, count);
}

/**
 * Replaces the last `models` messages with `count` copies of them, dealt to the world's newest actors: a long log
 * in the time of a few rolls. With `seeding`, no hook runs and nothing is drawn until the page is loaded again.
 */
export function dealCards({ page }: Seat, deal: { models: number; count: number; seeding: boolean }): Promise<void> {
  return page.evaluate(async ({ models, count, seeding }) => {
    const originals = game.messages.contents.slice(-models);
    const actors = game.actors.contents.toReversed();
    const copies = Array.from({ length: count }, (_, i) => {
      const [data, { id, uuid, name }] = [originals[i % models]!.toObject(), actors[i % actors.length]!];
      const card = data.flags["third-die"]!;
      const flags = { "third-die": { ...card, roller: uuid, ...("turn" in card && { turn: i + 1 }) } };
      return { ...data, flags, speaker: { actor: id, alias: name } };
    });
    await ChatMessage.deleteDocuments(originals.map(({ id }) => id));
    await ChatMessage.createDocuments(copies, { seeding });
    await standIn.idle();
  }, deal);
}

export const clearChat = ({ page }: Seat) =>
  page.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => standIn.idle()));
