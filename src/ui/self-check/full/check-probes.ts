// Traveller checks, from each way in to the card in the chat log.
import { findCard } from "../../../cards/card";
import { outcomeOf } from "../../../cards/check-view";
import { serverNow } from "../../../foundry/clock";
import { ID } from "../../../foundry/id";
import { passToChat } from "../../../foundry/versions";
import { rollOf } from "../../../play/log/messages";
import { postOwnRequest } from "../../../play/requests/post";
import { readStatBlock } from "../../../rules/stat-block";
import { plainTerms } from "../../../rules/terms";
import { addToStatLine } from "../../../state/stat-line";
import { hasAdapter } from "../../../systems";
import { expectSame, expectSoon, waitFor, type Probes } from "../probe";
import { onCard, rolling, totalShown, type Stage } from "./stage";

/** The faces that a check lands on. Without a boon or a bane it takes the first two. */
const CHECK_DICE = [2, 5, 6];

const MINUTE_MS = 60_000;

/** The rules, the stored roll and the drawn card must agree. No total is fixed, as the party may have standing DMs. */
async function expectCheck(message: ChatMessage.Stored) {
  const { card } = await waitFor("ChatMessage#flags", () => findCard(message.id, "check"));
  const { total } = outcomeOf(card);
  expectSame("ChatMessage#rolls", [card.rolled.slice(0, 2), rollOf(message)?.total], [CHECK_DICE.slice(0, 2), total]);
  await expectSoon("ChatLog", () => totalShown(message), total);
  return card;
}

export const CHECK_PROBES: Probes<Stage> = {
  command: {
    title: "SelfCheck.Check.command",
    async run(stage) {
      const message = await rolling(stage, CHECK_DICE, () => passToChat(`/${ID} boon +1 8+`, stage.speaker));
      expectSame("/boon +1 8+", (await expectCheck(message)).target, 8);
    },
  },

  clock: {
    title: "SelfCheck.Check.clock",
    async run({ speaker }) {
      const posted = await ChatMessage.implementation.create({ speaker, content: "…" });
      const { createdTime } = (await waitFor("ChatMessage.create", () => posted))._stats;
      expectSame("serverTime − createdTime (min)", Math.trunc((serverNow() - (createdTime ?? 0)) / MINUTE_MS), 0);
    },
  },

  skill: {
    title: "SelfCheck.Check.skill",
    async run(stage) {
      const { actor, speaker } = stage;
      // In a system whose sheets we read, a new character is untrained.
      const trained = !hasAdapter(actor);
      if (trained) await addToStatLine(actor, readStatBlock("777777 Recon-2"));
      const { dms } = await expectCheck(
        await rolling(stage, CHECK_DICE, () => passToChat(`/${ID} 2d Recon 8+`, speaker)),
      );
      // Its label is in the world's language, so it is known by its value.
      expectSame(
        "Recon",
        dms.some(({ value }) => (trained ? value === 2 : value < 0)),
        true,
      );
    },
  },

  request: {
    title: "SelfCheck.Check.request",
    async run(stage) {
      const { id, uuid } = stage.actor;
      const posted = await postOwnRequest({
        ...plainTerms("traveller"),
        label: id,
        target: 8,
        secret: false,
        to: [uuid],
      });
      const request = await waitFor("ChatMessage.create", () => posted);
      const button = await waitFor("ChatLog", () => onCard(request, "[data-third-die=answerFor]"));
      const answer = await rolling(stage, CHECK_DICE, () => button.click());
      await waitFor(`.${ID}-row`, () => onCard(request, `[data-card="${answer.id}"] .${ID}-row`));
    },
  },
};
