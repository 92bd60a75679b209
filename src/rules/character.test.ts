import { describe, expect, test } from "vitest";
import { resolveTraits, traitChoices, traitsByIds } from "./character";
import { readStatBlock } from "./stat-block";
import { statLineCharacter } from "./stat-line";

const words = { untrained: "Ungeübt", untrainedSkill: "{name} (untrained)", lacking: "no {name}" };
const of = (text, data = {}) => statLineCharacter(readStatBlock(text), (path) => data[path], words);

/** The parts of a check, as "DEX 1, Pilot 2", or its gaps. */
function worth(character, skills, characteristics = "") {
  const list = (text) => text.split("|").filter(Boolean);
  const found = resolveTraits(character, { skills: list(skills), characteristics: list(characteristics) });
  if (found.gaps) return found.gaps.map(({ kind, name, options }) => `${kind} ${options ?? name}`).join("; ");
  return [...found.dms.map(({ label, value }) => `${label} ${value}`), ...found.modes].join(", ");
}

test.each([
  ["Pilot 2", "piloting", "Pilot 2"],
  ["Pilot 2", "Pilot (small craft)", "Pilot 2"],
  ["Pilot 2", "Medic", "Medic (untrained) -3"],
  ["JoAT 2", "Medic", "Medic (untrained) -1"],
  ["JoAT 5", "Medic", "Medic (untrained) 0"],
  ["JoAT 1", "Untrained", "Ungeübt -2"],
  ["Admin 0, Stealth 2", "Admin|Stealth|Streetwise", "Stealth 2"],
  ["Beast Lore 2", "beast-lore", "Beast Lore 2"],
  ["Administration (Admin) 1", "Admin", "Administration (Admin) 1"],
  ["Engineer (Jump Drive) 2", "Engineering (j-drive)", "Engineer (Jump Drive) 2"],
  ["Engineer (Jump Drive) 2", "Engineer (power)", "Engineer (power) 0"],
  ["Engineer (Jump Drive) 2", "Engineer (general)", "Engineer (general) 0"],
  ["Profession (belter) 2", "Profession (polymers)", "Profession (polymers) (untrained) -3"],
  ["Pilot (spacecraft) 0", "Pilot", "Pilot 0"],
  ["Pilot (spacecraft) 1, Pilot (small craft) 1", "Pilot", "Pilot 1"],
  ["Pilot 2, Pilot (spacecraft) 1", "Pilot", "Pilot 2"],
  ["Electronics (computers) 2", "Computer", "Electronics (computers) 2"],
  ["Electronics (computers) 2", "Comms", "Comms 0"],
  ["Computer 1, Electronics 2", "Electronics (computers)", "Computer 1"],
  ["Electronics 2", "Computer", "Computer (untrained) -3"],
  ["Gun Combat (slug) 2", "Slug Rifle", "Gun Combat (slug) 2"],
  ["Gun Combat 2", "Slug Rifle", "Gun Combat 2"],
  ["Gun Combat (Slug Rifle) 2", "Slug Rifle", "Gun Combat (Slug Rifle) 2"],
  ["Slug Pistol 2", "Gun Combat (slug)", "Slug Pistol 2"],
  ["Slug Pistol 2", "Slug Rifle", "Slug Rifle (untrained) -3"],
  ["Demolitions 1", "Explosives", "Demolitions 1"],
  ["Life Sciences 1", "Science (biology)", "Life Sciences 1"],
  ["Science (physics) 1, Science (history) 2", "Science (any)", "Science (history) 2"],
  ["Science 1", "Science (any)", "Science 1"],
  ["Engineer (power) 1", "Electronics", "Electronics (untrained) -3"],
  ["Aircraft 1", "Flyer (wing)", "Aircraft 1"],
  ["Heavy Weapons (vehicle) 3", "Vehicle", "Vehicle (untrained) -3"],
])("with %s, %s is worth %s", (line, skills, expected) => {
  expect(worth(of(line), skills)).toBe(expected);
});

test.each([
  ["Pilot (Spacecraft) 2", "Pilot", "speciality Pilot (Spacecraft),Pilot (Small Craft),Pilot (Capital Ships)"],
  ["Tactics (naval) 1, Tactics (military) 2", "Tactics", "speciality Tactics (military),Tactics (naval)"],
  ["Tactics (naval) 1", "Tactics (navel)", "speciality Tactics (naval),Tactics (Military),Tactics (general)"],
  ["Slug Pistol 2, Slug Rifle 0", "Gun Combat (slug)", "speciality Slug Pistol,Slug Rifle"],
  ["Pilot (small craft) 1", "Small Craft", "unknownSkill Pilot (small craft)"],
  ["Stealth 1", "Stelth", "unknownSkill Stealth"],
  ["Stealth 1", "Yoga|Stealth", "unknownSkill "],
  ["Stealth 1, …", "Recon|Stealth|Medic", "value Recon; value Medic"],
  ["Pilot (spacecraft) 1, …", "Pilot (small craft)", "value Pilot (small craft)"],
  ["Recon @gone, Medic 1", "Recon", "value Recon"],
])("with %s, %s asks: %s", (line, skills, expected) => {
  expect(worth(of(line), skills)).toBe(expected);
});

test("every option of a question settles it", () => {
  const character = of("Pilot (spacecraft) 2, Slug Pistol 1, Energy Rifle 0, Life Sciences 2, Flyer (grav) 1");
  for (const name of ["Pilot", "Pilot (barge)", "Gun Combat", "Science", "Aircraft"]) {
    const [{ options }] = resolveTraits(character, { skills: [name] }).gaps;
    for (const option of options) expect(resolveTraits(character, { skills: [option] }), option).toHaveProperty("dms");
  }
});

test("a stat line's characteristics are scores, DMs or paths, and one that it lacks is asked for", () => {
  const character = of("STR 0 DEX 2 END 15 INT +1 EDU @edu SOC score @soc", { "@edu": 2, "@soc": 5 });
  expect(
    ["STR", "DEX", "END", "INT", "EDU", "SOC", "PSI", "INT|EDU"].map((code) => worth(character, "", code)),
  ).toEqual(["STR -3", "DEX -2", "END 3", "INT 1", "EDU 2", "SOC -1", "value PSI", "EDU 2"]);
  expect(resolveTraits(character, { characteristics: ["SOC"] })).toMatchObject({ characteristic: "SOC", score: 5 });
});

describe("a whole sheet", () => {
  const base = of("DEX 9 INT 12 EDU 6 Pilot 0, Pilot (spacecraft) 2, Medic 1, Recon 2");
  const more = {
    Medic: { characteristic: "EDU", modifiers: [{ label: "", mode: "boon" }] },
    Pilot: { characteristic: "DEX" },
  };
  const character = {
    ...base,
    skills: base.skills.map((skill) => ({ ...skill, ...more[skill.name] })),
    conditions: [
      { label: "Wounds", dm: -1 },
      { label: "Load", dm: -2, characteristics: ["DEX"] },
    ],
    complete: { characteristics: true, skills: true },
  };

  test.each([
    ["Medic", "", "EDU 0, Medic 1, Wounds -1, boon"],
    ["Medic", "none", "Medic 1, Wounds -1, boon"],
    ["Medic|Recon", "INT", "INT 2, Medic 1, Wounds -1, boon"],
    ["Recon", "DEX|EDU", "EDU 0, Recon 2, Wounds -1"],
    ["", "DEX", "DEX 1, Wounds -1, Load -2"],
    ["Recon", "PSI", "no PSI 0, Recon 2, Wounds -1"],
    ["", "", ""],
  ])("%j with %j is worth %j", (skills, characteristics, expected) => {
    expect(worth(character, skills, characteristics)).toBe(expected);
  });

  test("a boon with no label goes by its skill's name", () => {
    expect(resolveTraits(character, { skills: ["Medic"] }).modeSources).toEqual([{ mode: "boon", label: "Medic" }]);
  });

  test("each skill on offer is found again at its own level", () => {
    const { skills } = traitChoices(character);
    expect(skills.map(({ name }) => worth(character, name, "none").split(",")[0])).toEqual([
      "Ungeübt -3",
      "Medic 1",
      "Pilot 0",
      "Pilot (spacecraft) 2",
      "Recon 2",
    ]);
  });

  test("a check saved with ids keeps its meaning", () => {
    const named = traitsByIds(character, { skill: "pilot", characteristic: "" });
    expect(worth(character, named.skills[0], named.characteristics[0])).toBe("Pilot 0, Wounds -1");
    expect(() => traitsByIds(character, { skill: "gone", characteristic: "" })).toThrow("traitGone");
  });
});
