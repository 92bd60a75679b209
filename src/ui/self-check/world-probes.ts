// Documents, sheets and other packages. The world's own are only read.
import { CHECK_MODIFIERS } from "../../dice/check-die";
import { CheckRoll } from "../../dice/check-roll";
import { MUTANTOR_MODIFIERS } from "../../dice/mutantor-die";
import { t } from "../../foundry/i18n";
import { ID } from "../../foundry/id";
import { findRoller, speakAs, speakingOf } from "../../foundry/rollers";
import { deletion, isTableCommand } from "../../foundry/versions";
import { detachedWindows } from "../../foundry/windows";
import { rawFlags, type Flagged } from "../../state/flags";
import { characterOf, hasAdapter } from "../../systems";
import { COMMANDS } from "../commands/names";
import { expectSame, type Probes } from "./probe";
import { CHARACTER_TYPES, draftMessage } from "./samples";

/** A window of either generation, as far as we look at it. */
interface Framed {
  readonly document?: unknown;
  readonly element?: HTMLElement | JQuery;
}

/** Our buttons in an actor sheet's header. */
export const SHEET_BUTTON = `.${ID}-bar button`;

/** The outermost element of a window. A V1 window has it in jQuery. */
export const frameOf = ({ element }: Framed): HTMLElement | undefined =>
  element && "jquery" in element ? element[0] : element;

/** The open sheets of actors that this user can roll for. V1 windows are known by their shape, as their classes are due to go. */
function openSheets(): Framed[] {
  const windows = [...foundry.applications.instances.values(), ...Object.values(ui.windows ?? {})] as Framed[];
  return windows.filter((each) => {
    const actor = each.document;
    return actor instanceof Actor && actor.isOwner && !actor.pack && Object.is(actor.sheet, each);
  });
}

/** Makes changes to a document's flags that must merge by key, keep `null`, replace arrays, and delete. */
export async function expectFlagsToMerge(what: string, document: Flagged, change: (changes: object) => unknown) {
  const path = `flags.${ID}`;
  await change({ [path]: { kept: 1, a: 1, b: [1, 2], c: [1] } });
  await change({ [`${path}.b`]: [3], [`${path}.c.d`]: 4, [`${path}.e`]: null, ...deletion(`${path}.a`) });
  expectSame(what, rawFlags(document), { kept: 1, b: [3], c: { d: 4 }, e: null });
  await change(deletion(path));
  expectSame(path, rawFlags(document), undefined);
}

const ownActors = (): Actor.Implementation[] => game.actors.contents.filter(({ isOwner }) => isOwner);

export const WORLD_PROBES: Probes = {
  script: {
    title: "SelfCheck.Check.script",
    run() {
      // A host that serves the script under two addresses makes the browser run it twice.
      const { api } = game.modules.get(ID) as { api?: { CheckRoll: unknown } };
      expectSame("api.CheckRoll", api?.CheckRoll === CheckRoll, true);
    },
  },

  flags: {
    title: "SelfCheck.Check.flags",
    run() {
      const message = draftMessage({});
      return expectFlagsToMerge("Document#updateSource", message, (changes) => message.updateSource(changes));
    },
  },

  speakers: {
    title: "SelfCheck.Check.speakers",
    run() {
      const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.contents).filter((each) => !each.actorLink);
      const rollers = [game.user, ownActors()[0], unlinked.find((token) => token.actor?.isOwner)];
      for (const roller of rollers.filter((each) => !!each)) {
        const found = [findRoller(roller.uuid), speakingOf(speakAs(roller).speaker).roller];
        const same = found.map((each) => each === roller);
        expectSame(`${roller.documentName} [fromUuidSync, getSpeakerActor]`, same, [true, true]);
      }
    },
  },

  sheets: {
    title: "SelfCheck.Check.sheets",
    run() {
      // Opening a sheet ourselves would run the system's code, which may write to the actor.
      const sheets = openSheets();
      if (!sheets.length) return "SelfCheck.Skip.noSheet";
      for (const sheet of sheets) {
        const frame = frameOf(sheet);
        const bar = frame?.querySelector<HTMLElement>(SHEET_BUTTON);
        expectSame(sheet.constructor.name, !!bar?.offsetWidth || !!(bar && frame?.matches(".minimized")), true);
      }
      return undefined;
    },
  },

  detached: {
    title: "SelfCheck.Check.detached",
    run() {
      const windows = [...(detachedWindows()?.windows ?? [])];
      if (!windows.length) return "SelfCheck.Skip.noneDetached";
      for (const [id, { window, applications }] of windows) {
        for (const { window: frame, element } of applications.values()) {
          const isThere = "windowId" in frame && frame.windowId === id && element.ownerDocument === window.document;
          expectSame("detached.windows", isThere, true);
        }
      }
      return undefined;
    },
  },

  tables: {
    title: "SelfCheck.Check.tables",
    async run() {
      const result = { name: "Tail", description: "<p>Long</p>" };
      const data = { name: ID, formula: "1", results: [{ ...result, type: "text", range: [1, 1] }] };
      const { results } = await new RollTable.implementation(data as RollTable.CreateData).roll();
      expectSame(
        "RollTable#roll",
        results.map(({ name, description }) => ({ name, description })),
        [result],
      );
      // The list of tables is added by registering the setting again, once the world has loaded.
      expectSame("game.settings.register", !!game.settings.settings.get(`${ID}.nameTable`)?.choices, true);
    },
  },

  traits: {
    title: "SelfCheck.Check.traits",
    run() {
      if (!["twodsix", "mgt2e", "cepheus-engine"].includes(game.system.id)) return "SelfCheck.Skip.otherSystem";
      const traveller = ownActors().find(({ type }) => CHARACTER_TYPES.includes(type));
      if (!traveller) return "SelfCheck.Skip.noTraveller";
      const isRead = hasAdapter(traveller) && characterOf(traveller).characteristics.length > 0;
      return expectSame("system.characteristics", isRead, true);
    },
  },

  diceSoNice: {
    title: "SelfCheck.Check.diceSoNice",
    run() {
      const { dice3d } = game as { dice3d?: Record<string, unknown> };
      if (!dice3d) return "SelfCheck.Skip.noDice";
      for (const name of ["showForRoll", "waitFor3DAnimationByMessageID"]) {
        expectSame(`dice3d.${name}`, typeof dice3d[name], "function");
      }
      return undefined;
    },
  },

  conflicts: {
    title: "SelfCheck.Check.conflicts",
    run() {
      const table = CONFIG.Dice.terms.d.MODIFIERS as unknown as Record<string, unknown>;
      const modifiers = Object.entries({ ...CHECK_MODIFIERS, ...MUTANTOR_MODIFIERS });
      const names = [
        ...modifiers.filter(([key, handler]) => table[key] !== handler).map(([key]) => key),
        ...COMMANDS.filter(isTableCommand).map((command) => `/${command}`),
      ];
      if (names.length) throw new Error(t("SelfCheck.taken", { names: names.join(", ") }));
    },
  },
};
