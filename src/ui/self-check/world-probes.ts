// Documents, sheets and other packages. The world's own are only read.
import { CHECK_MODIFIERS } from "../../dice/check-die";
import { CheckRoll } from "../../dice/check-roll";
import { MUTANTOR_MODIFIERS } from "../../dice/mutantor-die";
import { t } from "../../foundry/i18n";
import { ID } from "../../foundry/id";
import { findRoller, speakAs, speakingOf } from "../../foundry/rollers";
import { deletion, isTableCommand } from "../../foundry/versions";
import { rawFlags } from "../../state/flags";
import { traitsOf } from "../../systems";
import { COMMANDS } from "../commands/names";
import { expectSame, type Probes } from "./probe";
import { draftMessage } from "./samples";

interface Sheet {
  readonly actor: Actor.Implementation;
  readonly element?: HTMLElement | JQuery;
}

function openSheets(): Sheet[] {
  const windows: unknown[] = [...foundry.applications.instances.values(), ...Object.values(ui.windows)];
  const kinds = [foundry.applications.sheets.ActorSheetV2, foundry.appv1.sheets.ActorSheet];
  return windows.filter((each) => kinds.some((kind) => each instanceof kind)) as Sheet[];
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
      const path = `flags.${ID}`;
      const message = draftMessage({ flags: { [ID]: { log: { a: 1, b: [1, 2] } } } });
      const changes: object = { [`${path}.log.b`]: [3], [`${path}.log.c`]: null, ...deletion(`${path}.log.a`) };
      message.updateSource(changes);
      expectSame("updateSource", rawFlags(message), { log: { b: [3], c: null } });
      message.updateSource(deletion(path));
      expectSame(path, rawFlags(message), undefined);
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
      const sheets = openSheets().filter(({ actor }) => actor.isOwner && !actor.pack);
      if (!sheets.length) return "SelfCheck.Skip.noSheet";
      for (const { element, constructor } of sheets) {
        const frame = element && "jquery" in element ? element[0] : element;
        const bar = frame?.querySelector<HTMLElement>(`.${ID}-bar button`);
        expectSame(constructor.name, !!bar?.offsetWidth || !!(bar && frame?.matches(".minimized")), true);
      }
      return undefined;
    },
  },

  traits: {
    title: "SelfCheck.Check.traits",
    run() {
      if (!["twodsix", "mgt2e"].includes(game.system.id)) return "SelfCheck.Skip.otherSystem";
      const traveller = ownActors().find(({ type }) => (type as string) === "traveller");
      if (!traveller) return "SelfCheck.Skip.noTraveller";
      return expectSame("system.characteristics", traitsOf(traveller).characteristics.length > 0, true);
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
