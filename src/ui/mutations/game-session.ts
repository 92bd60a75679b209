import { confirm } from "../../foundry/dialogs";
import { t } from "../../foundry/i18n";
import { ID } from "../../foundry/id";
import { setting } from "../../foundry/settings";
import { lastMutantorTime } from "../../play/log/card-index";
import { endGameSession } from "../../play/mutantor/game-session";
import { orRefusal } from "../../rules/refusal";
import { flaggedRollers, mutationOf, readLedger } from "../../state/mutations";
import { currentSession } from "../../state/session";

const QUIET_MS = 12 * 60 * 60 * 1000;

/** Ends the game session once the GM confirms. `reason` opens the question when the module raises it. */
export async function offerToEndSession(reason?: string): Promise<void> {
  const session = currentSession();
  const paragraphs = [...(reason ? [reason] : []), t("Session.question")];
  if (await confirm(t("Session.end"), paragraphs, t("Session.end"))) await endGameSession(session);
}

/** A game session never ends by itself. After a long gap with faces still live, the GM is asked, once. */
export async function remindToEndSession(): Promise<void> {
  let last = lastMutantorTime();
  if (!game.user.isGM || Date.now() - last < QUIET_MS) return;
  let mutated = false;
  for (const roller of flaggedRollers()) {
    orRefusal(() => {
      mutated ||= mutationOf(roller).faces.length > 0;
      // The ledger remembers rolls that have been cleared from the chat log.
      last = Math.max(last, ...Object.values(readLedger(roller).log).map(({ at }) => at));
    });
  }
  if (!mutated || Date.now() - last < QUIET_MS || last <= setting("offeredAfter")) return;
  await game.settings.set(ID, "offeredAfter", last);
  await offerToEndSession(t("Session.reminder"));
}
