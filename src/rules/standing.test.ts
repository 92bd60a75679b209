import { expect, test } from "vitest";
import { resolveWithStanding } from "./standing";
import { readStatBlock } from "./stat-block";
import { statLineCharacter } from "./stat-line";

const words = { untrained: "Untrained", untrainedSkill: "{name}, untrained", lacking: "Has no {name}" };
const ada = statLineCharacter(readStatBlock("797A87 Pilot (Spacecraft) 2, Flyer 1"), () => undefined, words);
const hit = (scope) => ({ label: "Hit", dm: -2, mode: "normal", ...scope });

test.each([
  [{}, true],
  [{ skill: "Piloting" }, true],
  [{ skill: "Pilot (Spacecraft)" }, true],
  [{ skill: "Pilot (Small Craft)" }, false],
  [{ skill: "Flyer" }, false],
  [{ characteristic: "DEX" }, true],
  [{ characteristic: "INT" }, false],
])("a standing DM for %j counts in Pilot (Spacecraft) with DEX: %s", (scope, counts) => {
  const named = { skills: ["Pilot (Spacecraft)"], characteristics: ["DEX"] };
  expect(resolveWithStanding(ada, named, [hit(scope)]).standing).toHaveLength(Number(counts));
});

test("a standing DM counts in an untrained skill too", () => {
  expect(resolveWithStanding(ada, { skills: ["Medic"] }, [hit({ skill: "Medicine" })]).standing).toHaveLength(1);
});

test.each([
  ["Gun Combat", true],
  ["Gun Combat (slug)", true],
  ["Gun Combat (energy)", false],
  ["Slug Pistol", false],
])("a standing DM for %s counts in Slug Rifle: %s", (skill, counts) => {
  expect(resolveWithStanding(ada, { skills: ["Slug Rifle"] }, [hit({ skill })]).standing).toHaveLength(Number(counts));
});

test("of alternatives, the best is the best with standing DMs counted", () => {
  const named = { skills: ["Pilot (Spacecraft)", "Flyer"], characteristics: ["DEX", "INT"] };
  const standing = [hit({ skill: "Pilot" }), hit({ characteristic: "DEX", dm: 0, mode: "bane" })];
  expect(resolveWithStanding(ada, named, standing)).toMatchObject({
    skill: "Flyer",
    characteristic: "INT",
    standing: [],
  });
});
