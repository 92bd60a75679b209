// Sheets, journals and our own windows, opened for real and closed again.
import { ID } from "../../../foundry/id";
import { setting } from "../../../foundry/settings";
import { passToChat } from "../../../foundry/versions";
import { addStanding } from "../../../state/standing";
import { expectSoon, waitFor, type Probes } from "../probe";
import { frameOf, SHEET_BUTTON } from "../world-probes";
import { createEntry, type Stage } from "./stage";

type Application = foundry.applications.api.ApplicationV2.Any;

const PAGE = "<p>The lock needs an <em>Average (8+)</em> <strong>Mechanic</strong> check.</p><p>[[/boon 8+]]</p>";
const LINK = `.${ID}-link [data-third-die=roll]`;

/** Our open windows and dialogs. */
const ownWindows = (): Application[] =>
  [...foundry.applications.instances.values()].filter(
    ({ rendered, options }) => rendered && options.classes.some((name: string) => name.startsWith(ID)),
  );

/** Does something that should open a window of ours, sees that it is drawn and on screen, and closes it. */
async function expectWindow(what: string, open: () => unknown): Promise<void> {
  const before = ownWindows();
  await open();
  const opened = await waitFor(what, () => ownWindows().find((each) => !before.includes(each)));
  try {
    const { element } = opened;
    await waitFor(what, () => element.querySelector(".window-content button, .window-content p"));
    const { top } = opened.position;
    opened.setPosition({ top: screen.height * 2 });
    const fits = () => element.getBoundingClientRect().top < element.ownerDocument.defaultView!.innerHeight;
    await expectSoon("ApplicationV2#setPosition", fits, true);
    opened.setPosition({ top });
  } finally {
    await opened.close();
  }
}

/** Opens a document's sheet, V1 or V2, and gives a way to look in it. It closes when the document is deleted. */
async function openSheet({ sheet }: Actor.Stored | JournalEntry.Stored) {
  await (sheet as Application).render(true);
  return (selector: string) => [...(frameOf(sheet as Application)?.querySelectorAll<HTMLElement>(selector) ?? [])];
}

export const WINDOW_PROBES: Probes<Stage> = {
  journal: {
    title: "SelfCheck.Check.journal",
    async run() {
      if (!setting("markChecks")) return "SelfCheck.Skip.notMarking";
      const entry = await createEntry(PAGE);
      const inSheet = await openSheet(entry);
      await expectSoon("renderJournalEntryPageSheet", () => inSheet(LINK).length, 2);
      const [first] = inSheet(LINK);
      // With Shift a link opens the roll window, and so rolls nothing for whoever is selected.
      await expectWindow("click", () =>
        first!.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true })),
      );
      entry.render();
      await waitFor("JournalEntry#render", () => inSheet(LINK).length === 2 && !first?.isConnected);
      return undefined;
    },
  },

  sheet: {
    title: "SelfCheck.Check.sheet",
    async run({ actor }) {
      const inSheet = await openSheet(actor);
      const button = await waitFor(".window-header", () => inSheet(SHEET_BUTTON).findLast((each) => each.offsetWidth));
      await expectWindow("RollWindow", () => button.click());
      await addStanding(actor, { label: ID, dm: -1, mode: "normal" });
      const isUnderHeader = ({ offsetHeight, offsetTop }: HTMLElement) => offsetHeight && offsetTop > button.offsetTop;
      await waitFor(`.${ID}-strip`, () => inSheet(`.${ID}-strip`).find(isUnderHeader));
    },
  },

  windows: {
    title: "SelfCheck.Check.windows",
    async run({ speaker }) {
      // A line that cannot be read comes back in a dialog.
      const lines = {
        [`${ID}-mutations`]: "mut status",
        [`${ID}-odds`]: "odds boon 8+",
        [`${ID}-dialog`]: "2d +99999",
      };
      for (const [name, line] of Object.entries(lines)) {
        // One that the user has open has shown that it works, and is theirs to keep.
        if (ownWindows().some(({ element }) => element.matches(`#${name}, .${name}`))) continue;
        await expectWindow(`/${line}`, () => passToChat(`/${ID} ${line}`, speaker));
      }
    },
  },
};
