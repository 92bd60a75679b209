// What a new world holds.
import { randomID, type Data } from "../core/utils";
import { LEVELS, ROLES } from "../world/permissions";
import type { Sources } from "../world/protocol";
import { JOURNAL } from "./journal";
import { actorData, type Traveller } from "./travellers";

/** Ids have 16 characters, and these are the same in every world: `actorRat00000000`, `tokenRatA0000000`. */
const id = (kind: string, name: string) => (kind + name.replaceAll(" ", "")).padEnd(16, "0");

export const userIdOf = (user: string) => id("user", `${user}x`);

const CHARACTERS: Record<string, Traveller> = {
  Ada: { scores: [7, 9, 8, 10, 12, 5], skills: { "Pilot (Small Craft)": 2, Medic: 1, Mechanic: 0 } },
  Bram: {
    scores: [10, 6, 9, 7, 4, 8],
    wounds: 4,
    skills: { "Gun Combat (Slug)": 1, Recon: 0, "Jack of All Trades": 1 },
  },
  Cleo: { scores: [5, 12, 6, 9, 8, 10], skills: { Stealth: 2, Recon: 1 } },
};

const OTHERS: Record<string, Traveller> = {
  Assassin: { scores: [8, 12, 8, 9, 7, 6], skills: { Stealth: 3, "Gun Combat (Slug)": 2 } },
  Guard: { scores: [8, 7, 8, 6, 6, 6], skills: { Recon: 1, "Gun Combat (Slug)": 0 } },
};

const MUTATIONS = {
  "Third eye": "It sees in the dark.",
  "Prehensile tail": "It holds a torch, or you.",
  "Glowing skin": "You cannot turn it off.",
  Gills: "You breathe under water.",
  "Chitin plates": "They click when you walk.",
  "Extra arm": "It has plans of its own.",
};

const SCENE = id("scene", "Starport");
const READABLE = { default: LEVELS.OBSERVER };

const token = (name: string, actor: string, actorLink = false) => ({
  _id: id("token", name),
  sceneId: SCENE,
  name,
  actorId: id("actor", actor),
  actorLink,
  delta: {},
});

export function newWorld(system: string): Sources {
  const names = Object.keys(CHARACTERS);
  const actor = (name: string, data: Data) => ({ _id: id("actor", name), name, ...data });
  return {
    // No two worlds of one installation have the same id, which is the name of the world's folder.
    World: [{ _id: `practice-table-${randomID(8).toLowerCase()}` }],
    User: [
      { _id: userIdOf("gm"), name: "Gamemaster", role: ROLES.GAMEMASTER },
      ...[1, 2, 3, 4].map((number, at) => ({
        _id: userIdOf(`player${number}`),
        name: `Player ${number}`,
        role: ROLES.PLAYER,
        character: names[at] ? id("actor", names[at]) : null,
      })),
      { _id: userIdOf("gm2"), name: "Second GM", role: ROLES.GAMEMASTER },
    ],
    Actor: [
      ...Object.entries(CHARACTERS).map(([name, traveller], at) =>
        actor(name, {
          ...actorData(system, traveller),
          ownership: { ...READABLE, [userIdOf(`player${at + 1}`)]: LEVELS.OWNER },
          prototypeToken: { name, actorLink: true },
          flags: name === "Bram" ? { core: { sheetClass: "v1" } } : {},
        }),
      ),
      // The rat's sheet is blank in every system.
      actor("Rat", {
        type: { "twodsix-like": "animal", "mgt2e-like": "creature", "cepheus-like": "creature" }[system] ?? "npc",
        system: { hits: 2 },
      }),
      actor("Assassin", { ...actorData(system, OTHERS.Assassin!), prototypeToken: { name: "Porter" } }),
      actor("Guard", actorData(system, OTHERS.Guard!)),
    ],
    Scene: [{ _id: SCENE, name: "Starport", active: true }],
    Token: [
      ...names.map((name) => token(name, name, true)),
      token("Rat A", "Rat"),
      token("Rat B", "Rat"),
      token("Porter", "Assassin"),
      ...[1, 2, 3, 4, 5, 6].map((number) => token(`Guard ${number}`, "Guard")),
    ],
    RollTable: [
      {
        _id: id("table", "Mutations"),
        name: "Mutations",
        formula: "1d6",
        ownership: READABLE,
        results: Object.entries(MUTATIONS).map(([name, description], at) => ({
          name,
          description,
          range: [at + 1, at + 1],
        })),
      },
    ],
    JournalEntry: JOURNAL,
  };
}
