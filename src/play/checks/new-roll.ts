import type { CheckCard } from "../../cards/check-card";
import type { Check } from "../../cards/check-view";
import { CheckRoll, readCheck } from "../../dice/check-roll";
import type { Roller } from "../../foundry/rollers";
import { currentSession } from "../../state/session";
import type { GameStages } from "../log/stages";

/** The card of a check that has just been rolled. */
export const checkCard = (check: Check, roller: Roller): CheckCard => ({
  ...check,
  type: "check",
  roller: roller.uuid,
  session: currentSession(),
});

/** A check changes nobody, so its dice are its only stage. */
export const CHECK_STAGES: GameStages<CheckRoll> = {
  async evaluate({ terms, roller, rollMode }) {
    const roll = await CheckRoll.of(terms).evaluate({ allowInteractive: rollMode !== "blind" });
    return { roll, card: () => checkCard(readCheck(roll), roller) };
  },
};
