// Makes one scripted roll for Ada through any interface, and checks that it came out as scripted.
import assert from "node:assert/strict";
import type { Seat } from "../../tests/support/seats.ts";
import type { CpuClock } from "./cpu.ts";
import type { Game, HookTable } from "./page.ts";

declare const game: Game, Hooks: HookTable;

export interface Kind {
  readonly game: "traveller" | "mutantor";
  readonly dice: number[];
  /** Ada's mutant faces before the roll, and after it. */
  readonly faces: number[];
  readonly after: number[];
  /** What a check names, where its interface can. Each adds a DM from the sheet. */
  readonly traits?: { skill: string; characteristic: string };
}

export const KINDS = {
  Check: { game: "traveller", dice: [2, 4, 5], faces: [], after: [] },
  Skill: {
    game: "traveller",
    dice: [2, 4, 5],
    faces: [],
    after: [],
    traits: { skill: "Medic", characteristic: "EDU" },
  },
  MUTANTOR: { game: "mutantor", dice: [1, 2, 4], faces: [], after: [] },
  Mutated: { game: "mutantor", dice: [2, 3, 6], faces: [3, 5], after: [3, 5] },
  Mutating: { game: "mutantor", dice: [4, 4, 4], faces: [], after: [4] },
} satisfies Record<string, Kind>;

/** What the user does, and the DMs that the card must then hold. Foundry draws a `plain` roll itself. */
export type Action = ({ say: string } | { click: string; shiftKey?: true } | { api: object }) & {
  dms: number;
  plain?: true;
  dice?: number[];
};

const dmsOf = (count: number) => Array.from({ length: count }, (_, i) => ({ value: 1, label: `Reason ${i + 1}` }));

const typedDms = (count: number): string =>
  dmsOf(count)
    .map(({ value, label }) => ` +${value}[${label}]`)
    .join("");

const traitsOf = ({ traits }: Kind): string[] => Object.values(traits ?? {});

/** How many DMs the card holds, with those of the sheet. */
const withTraits = (kind: Kind, dms: number): number => dms + traitsOf(kind).length;

export const plainRoll = (dms: number): Action => ({ say: `/r 3d6kh2${typedDms(dms)}`, dms, plain: true });

/** A command without its slash, which also serves in a link and after `/ask`. */
export const lineOf = (kind: Kind, dms: number): string =>
  kind.game === "traveller" ? `boon${typedDms(dms)} ${traitsOf(kind).join(" ")} 8+` : `mut${typedDms(dms)} 5+`;

export const INTERFACES = {
  Command: (kind, dms) => ({ say: `/${lineOf(kind, dms)}`, dms: withTraits(kind, dms) }),
  "`/r`": (kind, dms) =>
    kind.game === "traveller"
      ? { say: `/r 2d6boon${typedDms(dms)}`, dms, plain: true }
      : { say: `/r 3d6mut${typedDms(dms)}`, dms },
  Sheet: (kind) => ({
    click: `.third-die-bar [data-third-die=${kind.game}]`,
    shiftKey: true,
    dms: 0,
    // A Shift-click's check has no boon, and so no third die.
    ...(kind.game === "traveller" && { dice: kind.dice.slice(1) }),
  }),
  Link: (kind, dms) => ({ click: ".journal-page-content [data-third-die=roll]", dms: withTraits(kind, dms) }),
  Request: (kind, dms) => ({ click: "#chat [data-third-die=answer]", dms: withTraits(kind, dms) }),
  API: (kind, dms) => ({
    api: {
      dms: dmsOf(dms),
      ...(kind.game === "traveller" ? { mode: "boon", target: 8, ...kind.traits } : { target: 5 }),
    },
    dms: withTraits(kind, dms),
  }),
} satisfies Record<string, (kind: Kind, dms: number) => Action>;

/** Takes the page out of layout and paint, which are the browser's work and vary with its frames. */
export async function hidePage({ page }: Seat): Promise<void> {
  await page.addStyleTag({ content: "body { display: none !important }" });
}

/** Resolves to the roll's processor time, and to the time from the action until all is saved and drawn. */
export async function roll(
  { page }: Seat,
  clock: CpuClock,
  kind: Kind,
  action: Action,
): Promise<{ cpu: number; elapsed: number }> {
  const before = await page.evaluate(
    async ({ dice, faces }) => {
      const { api } = game.modules.get("third-die");
      // Only if needed, since editing warms up script that a first roll would have to.
      if (String(api.getMutation().faces) !== String(faces))
        await api.setMutation(undefined, { sizes: [6, 6, 6], faces });
      standIn.dice(dice);
      await standIn.idle();
      return game.messages.size;
    },
    { ...kind, ...action },
  );

  // Found beforehand: searching a long chat log is no work of the module's.
  const button = await page.evaluateHandle(
    (act) => ("click" in act ? document.querySelector(act.click) : null),
    action,
  );
  let elapsed = 0;
  const cpu = await clock(async () => {
    elapsed = await page.evaluate(
      async ([act, of, target]) => {
        const start = performance.now();
        const posted = new Promise<void>((resolve, reject) => {
          const timer = setTimeout(() => reject(new Error(`Nothing was rolled by ${JSON.stringify(act)}.`)), 20_000);
          Hooks.once("createChatMessage", () => resolve(clearTimeout(timer)));
        });
        if ("say" in act) await standIn.say(act.say);
        else if ("api" in act)
          await game.modules.get("third-die").api[of === "traveller" ? "rollCheck" : "rollMutantor"](act.api);
        else target!.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: !!act.shiftKey }));
        await posted;
        await standIn.idle();
        return performance.now() - start;
      },
      [action, kind.game, button] as const,
    );
  });

  const outcome = await page.evaluate(() => {
    const { id, flags } = game.messages.contents.at(-1)!;
    const { type, dms, open = false } = flags["third-die"] ?? {};
    return {
      messages: game.messages.size,
      diceLeft: standIn.diceLeft(),
      card: type && { type, dms: dms?.length, open },
      drawn: !!document.querySelector(`[data-message-id="${id}"] :is(.third-die-total, .dice-total)`),
      faces: game.modules.get("third-die").api.getMutation().faces,
    };
  });
  const card = { type: kind.game === "traveller" ? "check" : "mutantor", dms: action.dms, open: kind.faces.length > 0 };
  const expected = action.plain ? { card: undefined, faces: kind.faces } : { card, faces: kind.after };
  assert.deepEqual(outcome, { messages: before + 1, diceLeft: 0, drawn: true, ...expected });
  return { cpu, elapsed };
}
