import { expect, test } from "vitest";
import { isKnownSkill, skillKey, SKILLS, specialitiesOf, splitSkill } from "./skills";

test.each([
  ["Medic", "MEDICINE"],
  ["Pilot", "piloting"],
  ["Mechanic", "Mechanics"],
  ["Vacc Suit", "vaccsuit"],
  ["Jack-of-all-Trades", "Jack o’ Trades"],
  ["jDrive", "Jump drive"],
  ["sensors", "Sensor"],
])("%s and %s have one key", (one, other) => {
  expect(skillKey(one)).toBe(skillKey(other));
});

test("no two skills share a key", () => {
  expect(new Set(SKILLS.map(skillKey)).size).toBe(SKILLS.length);
});

test("a skill is known under any name, whatever its speciality", () => {
  expect(splitSkill("Engineering ( warp core )")).toEqual({ skill: "Engineering", speciality: "warp core" });
  expect(splitSkill("Recon")).toEqual({ skill: "Recon", speciality: undefined });
  expect(["Engineering (warp core)", "Xenoflute", ""].map(isKnownSkill)).toEqual([true, false, false]);
  expect(specialitiesOf("gunnery")).toContain("Turret");
});
