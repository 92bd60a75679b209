import { findCard } from "../../cards/card";
import type { CheckCard } from "../../cards/check-card";
import { CheckRoll } from "../../dice/check-roll";
import { throwExtra } from "../../foundry/dice-so-nice";
import { retryable } from "../../foundry/retry";
import { assertGM } from "../../foundry/rollers";
import type { Dm, Mode } from "../../rules/check";
import { resolveDms } from "../../rules/terms";
import { queued } from "../../state/queue";
import { termsOf } from "../../state/schemas";
import { reviseCard } from "../log/messages";

export interface Amendment {
  readonly dms: readonly Dm[];
  readonly target: number | undefined;
  /** A forgotten boon or bane. */
  readonly add: Mode;
}

/** What can still be added: boons do not stack, and a boon that has met a bane stays cancelled. */
export const addable = ({ mode, cancelled }: CheckCard): ("boon" | "bane")[] =>
  cancelled ? [] : (["boon", "bane"] as const).filter((each) => each !== mode);

/** The GM changes a check after the roll. The dice that landed stay; a boon or bane rolls just its one die. */
export function amendCheck(id: string, amendment: Amendment): Promise<void> {
  assertGM();
  return queued(id, async () => {
    const posted = findCard(id, "check");
    if (!posted) return;
    const { card, message } = posted;
    const { mode, rolled, dms, target } = card;
    // A secret target is in no document, and an amendment must not put it there.
    const terms = { dms: resolveDms(amendment.dms), target: card.secret ? target : amendment.target };
    const adding = addable(card).some((each) => each === amendment.add);
    if (!adding && JSON.stringify(terms) === JSON.stringify({ dms, target })) return;

    const changes: Partial<CheckCard> = {
      ...terms,
      mode,
      rolled,
      original: card.original ?? { mode, rolled, dms, target },
    };
    if (adding && mode !== "normal")
      Object.assign(changes, { mode: "normal", rolled: rolled.slice(0, 2), cancelled: true });
    else if (adding) {
      const extra = await new Roll("1d6").evaluate({ allowInteractive: !message.blind });
      await throwExtra(extra, message);
      Object.assign(changes, { mode: amendment.add, rolled: [...rolled, extra.total] });
    }
    const roll = await CheckRoll.landed({
      ...termsOf({ ...card, ...changes, game: "traveller" }),
      rolled: changes.rolled!,
    });
    const write = (): Promise<void> => retryable(() => reviseCard(posted, changes, roll), write);
    await write();
  });
}
