import { expect, test } from "vitest";
import { readLine } from "../reading/line";
import { orRefusal } from "../refusal";
import { splitRequest } from "./split";

const KNOWN = ["Ada", "Bram", "Cleo de Mérode", "Guard 1", "Guard #2", "Medic", "Smith and Wesson"];

const lineOf = (text) => orRefusal(() => readLine(text, "ask")).line ?? {};
const namesTrait = (text) => !!(lineOf(text).skills ?? lineOf(text).characteristics);
const hasTarget = (text) => lineOf(text).target !== undefined;
const isCheck = (text) => namesTrait(text) || hasTarget(text);
const split = (text, settled?) => splitRequest(text, { known: KNOWN, settled, namesTrait, isCheck, hasTarget });

/** "steps | Ada > Recon 8+ | > Stealth 8+" */
function outline(text, settled?) {
  const { kind = "one", tasks, doubts } = split(text, settled);
  expect(doubts).toEqual([]);
  return [kind, ...tasks.map((task) => `${task.names.join(", ")} > ${task.text}`.trim())].join(" | ");
}

test.each([
  ["Ada, Bram: Recon INT 8+", "one | Ada, Bram > Recon INT 8+"],
  ["ada and BRAM : 8+", "one | Ada, Bram > 8+"],
  ["Ada, Bram, and Cleo: 8+", "one | Ada, Bram, Cleo de Mérode > 8+"],
  ["cleo de merode & Guard #2: 8+ # Spot", "one | Cleo de Mérode, Guard #2 > 8+"],
  ["Smith and Wesson: 8+", "one | Smith and Wesson > 8+"],
  ["secret Ada: Recon 8+", "one | Ada > secret Recon 8+"],
  ["Ada: Dodging a Patrol: Stealth 8+", "one | Ada > Dodging a Patrol: Stealth 8+"],
  ["together Mechanic 10+", "together | > Mechanic 10+ | > Mechanic 10+"],
  ["Working together: Mechanic 10+", "together | > Mechanic 10+ | > Mechanic 10+"],
  ["Mechanic 10+, together", "together | > Mechanic 10+ | > Mechanic 10+"],
  ["Ada and Bram work together: 8+", "together | Ada, Bram > 8+ | Ada, Bram > 8+"],
  ["Ada with Bram, Guard 1: 8+", "together | Bram, Guard 1 > 8+ | Ada > 8+"],
  ["Ada together with Bram: 8+", "together | Bram > 8+ | Ada > 8+"],
  ["Bram helps Ada: 8+", "together | Bram > 8+ | Ada > 8+"],
  ["Astrogation 4+ then Engineer (j-drive) 4+", "steps | > Astrogation 4+ | > Engineer (j-drive) 4+"],
  ["Ada: 4+, and then Bram: 6+ -> 8+ # Jump", "steps | Ada > 4+ | Bram > 6+ | Bram > 8+"],
  [
    "Medic 8+, DM-1 if hurt, then Stealth 8+ (bane if lit)",
    "steps | > Medic 8+, DM-1 if hurt | > Stealth 8+ (bane if lit)",
  ],
  ["Deception vs Recon", "opposed | > Deception | > Recon"],
  ["Ada: Stealth (DEX), opposed by Recon (INT)", "opposed | Ada > Stealth (DEX) | > Recon (INT)"],
  ["Opposed Deception against a Recon check", "opposed | > Deception | > Recon check"],
  ["Easy Astrogation, then an Easy Engineer check", "steps | > Easy Astrogation | > Easy Engineer check"],
  ["boon +2 9+ vs 2d +2 9+", "opposed | > boon +2 9+ | > 2d +2 9+"],
  ["Ada vs. Bram: Athletics", "opposed | Ada > Athletics | Bram > Athletics"],
  ["Ada against Bram: Deception vs Recon", "opposed | Ada > Deception | Bram > Recon"],
])("%s is %s", (text, expected) => {
  expect(outline(text)).toBe(expected);
});

test.each([
  "Dodging a Patrol: Average (8+) Stealth check",
  "Rescuing Ada from the wreck: Athletics 8+",
  "Talking with the broker: Persuade 8+",
  "Stealth 8+; DM: -2",
  "Athletics 8+ to climb then jump",
  "Pilot 8+, and if it fails then END 6+",
  "Pilot 8+ (and then END 6+)",
  "+2 vs 7",
  "Pilot 8+ vs 3 raiders",
  "Drive 8+ against the difficult ground",
  "Recon vs Difficult",
  "END 8+ against the cold",
  "8+ to hold the ship in one piece",
])("%s is one task for anyone", (text) => {
  expect(outline(text)).toBe(`one | > ${text}`);
});

test.each([
  "Ada with Bram: Mechanic 8+ then Pilot 8+",
  "together Mechanic 8+ then Pilot 8+",
  "Deception 8+ vs Recon then Pilot 8+",
  "Ada with Bram: Deception vs Recon",
  "Deception vs Recon vs Stealth",
])("%s is refused, since one card cannot hold it", (text) => {
  expect(() => split(text)).toThrow(expect.objectContaining({ code: "mixedRequest" }));
});

test("a label is never split", () => {
  expect(split("8+ # Ada: Recon 8+ then Stealth 8+")).toMatchObject({
    tasks: [{ text: "8+", names: [] }],
    label: "# Ada: Recon 8+ then Stealth 8+",
  });
});

test.each([
  ["Ada, Brma: 8+", "Brma", ["Bram"]],
  ["Adda: 8+", "Adda", ["Ada"]],
  ["the guards: Recon 8+", "the guards", ["Guard 1", "Guard #2"]],
  ["Guard: Recon 8+", "Guard", ["Guard 1", "Guard #2"]],
  ["Ada, Zed: 8+", "Zed", []],
  ["Medic: 8+", "Medic", ["Medic"]],
])("%s asks about %s", (line, text, options) => {
  expect(split(line).doubts).toEqual([{ text, options }]);
});

test("a doubt is settled by a name, or as a title", () => {
  expect(outline("Ada, Brma: 8+", new Map([["Brma", ["Bram"]]]))).toBe("one | Ada, Bram > 8+");
  expect(outline("Ada and the Dragon: 8+", new Map([["the Dragon", []]]))).toBe("one | > Ada and the Dragon: 8+");
});
