import { CheckRoll } from "../../dice/check-roll";
import { MutantorRoll } from "../../dice/mutantor-roll";
import { houseRules } from "../../rules/house-rules";
import { ascending } from "../../rules/mutation";
import { expectSame, type Probes } from "./probe";
import { draftMessage, landOn, sampleCheck, sampleWildRoll } from "./samples";

/** `from` is where the two kept dice start among all of them, in ascending order. */
async function expectKept(roll: Roll, count: number, from: number): Promise<void> {
  const { formula } = roll;
  const faces = ascending((await landOn(roll, 2, 5)).dice[0]!.results.map(({ result }) => result));
  expectSame(`${formula} results.length`, faces.length, count);
  expectSame(`${formula} (${faces.join(" ")})`, roll.total, faces[from]! + faces[from + 1]!);
}

export const DICE_PROBES: Probes = {
  boon: {
    title: "SelfCheck.Check.boon",
    async run() {
      await expectKept(Roll.create("2d6boon"), 3, 1);
      await expectKept(Roll.create("2d6bane"), 3, 0);
      await expectKept(Roll.create("2d6boon2"), 4, 2);
    },
  },

  mut: {
    title: "SelfCheck.Check.mut",
    async run() {
      for (const formula of ["3d6mut", "{1d6,1d6,1d8}mut"]) {
        expectSame(formula, (await landOn(Roll.create(formula), 2, 5, 4)).total, 4);
      }
    },
  },

  classes: {
    title: "SelfCheck.Check.classes",
    async run() {
      await expectKept(new CheckRoll("2d6boon"), 3, 1);
      expectSame("CheckRoll", (await sampleCheck()).total, 12);
      const wild = await sampleWildRoll();
      expectSame("MutantorRoll", wild.total, 7);
      const plain = MutantorRoll.rescored(wild, { faces: [], choose: "keep", rules: houseRules() });
      expectSame("MutantorRoll.rescored", plain.total, 4);
    },
  },

  storage: {
    title: "SelfCheck.Check.storage",
    async run() {
      // A check's time is parted from it in this way, and may have been entered by hand.
      const [, timeDice] = (await landOn(new Roll("2d6 + 1d6"), 2, 5, 4)).dice;
      const time = Roll.fromTerms([Object.assign(timeDice!, { method: "manual" })]) as Roll;
      expectSame("Roll.fromTerms", time.total, 4);
      const rolls = [await sampleCheck(), await sampleWildRoll(), await landOn(new CheckRoll("2d6boon"), 2, 5), time];
      const gist = ({ formula, total, dice }: Roll) => [formula, total, dice.map((die) => [die.total, die.method])];
      expectSame("ChatMessage#rolls", (draftMessage({}, ...rolls).rolls as Roll[]).map(gist), rolls.map(gist));
      // Foundry drops a roll whose class it cannot find, as it would once the module is off.
      expectSame("Roll#toJSON", /"class":"(Probe|Mutantor)\w+"/.exec(JSON.stringify(rolls))?.[0], undefined);
    },
  },
};
