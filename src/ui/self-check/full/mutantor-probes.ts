// MUTANTOR rolls, and what they do to their roller under the world's house rules.
import { findCard } from "../../../cards/card";
import { speakAs, type Roller } from "../../../foundry/rollers";
import { worldRules } from "../../../foundry/settings";
import { rollOf } from "../../../play/log/messages";
import { performRoll } from "../../../play/rolls/perform";
import { resolveMutantor, type MutantorInput } from "../../../rules/mutantor";
import { STARTING_POOL } from "../../../rules/mutation";
import { plainTerms } from "../../../rules/terms";
import { editMutation } from "../../../play/mutantor/edit";
import { rawFlags } from "../../../state/flags";
import { mutationOf } from "../../../state/mutations";
import { expectSame, expectSoon, waitFor, type Probes } from "../probe";
import { landOn } from "../samples";
import { onCard, rolling, temporary, totalShown, type Stage } from "./stage";

const TRIPLE = [3, 3, 3];

/** The roller, the card and the stored roll must all come to what the rules say of these dice. */
async function expectOutcome(roller: Roller, message: ChatMessage.Stored, dice: MutantorInput): Promise<void> {
  const { result, next } = resolveMutantor({ ...dice, rules: worldRules() });
  const state = () => [mutationOf(roller).sizes, mutationOf(roller).faces];
  await expectSoon(`${roller.documentName}#flags`, state, [next.sizes, next.faces]);
  await expectSoon("ChatMessage#rolls", () => rollOf(message)?.total, result);
  await expectSoon("ChatLog", () => totalShown(message), result);
}

/** Makes the 3 mutant, and rolls as a button on the sheet does. */
async function rollMutated(stage: Stage, roller: Roller, rolled: number[]): Promise<ChatMessage.Stored> {
  await editMutation(roller, { sizes: STARTING_POOL, faces: [3] });
  const order = { ...speakAs(roller), terms: plainTerms("mutantor"), rollMode: "self" } as const;
  return rolling(stage, rolled, () => performRoll(order));
}

const expectMega = async (stage: Stage, roller: Roller): Promise<void> =>
  expectOutcome(roller, await rollMutated(stage, roller, TRIPLE), { rolled: TRIPLE, faces: [3] });

export const MUTANTOR_PROBES: Probes<Stage> = {
  triple: {
    title: "SelfCheck.Check.triple",
    async run({ actor, speaker }) {
      // What `/r 3d6mut` posts.
      const roll = await landOn(Roll.create("3d6mut"), ...TRIPLE);
      const data = { speaker, rolls: [JSON.stringify(roll)], content: String(roll.total), whisper: [game.user.id] };
      const posted = await ChatMessage.implementation.create(data);
      await expectOutcome(actor, await waitFor("ChatMessage.create", () => posted), { rolled: TRIPLE });
    },
  },

  choice: {
    title: "SelfCheck.Check.choice",
    async run(stage) {
      const rolled = [3, 4, 4];
      const message = await rollMutated(stage, stage.actor, rolled);
      if (findCard(message.id, "mutantor")?.card.open === false) return "SelfCheck.Skip.noChoice";
      (await waitFor("ChatLog", () => onCard(message, "[data-third-die=choose][value=best]"))).click();
      return expectOutcome(stage.actor, message, { rolled, faces: [3], choose: "best" });
    },
  },

  mega: { title: "SelfCheck.Check.mega", run: (stage) => expectMega(stage, stage.actor) },

  token: {
    title: "SelfCheck.Check.token",
    async run(stage) {
      const { actor, player } = stage;
      const scene = game.scenes.current ?? game.scenes.contents[0];
      if (!scene) return "SelfCheck.Skip.noScene";
      const draft = await actor.getTokenDocument({ ...temporary(), actorLink: false, hidden: true });
      const created = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
      const token = await waitFor("Scene#createEmbeddedDocuments", () => created[0]);
      expectSame("TokenDocument#canUserModify", token.canUserModify(player, "update", { flags: {} }), true);
      await editMutation(actor, { sizes: STARTING_POOL, faces: [] });
      await expectSoon("TokenDocument#actor", () => token.actor && rawFlags(token.actor), rawFlags(actor));
      await expectMega(stage, token);
      return expectSame("Actor#flags", mutationOf(actor).sizes, STARTING_POOL);
    },
  },
};
