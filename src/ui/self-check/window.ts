import { t } from "../../foundry/i18n";
import { ID } from "../../foundry/id";
import { notify } from "../../foundry/notify";
import { templatePath } from "../../foundry/templates";
import { openWindow } from "../../foundry/windows";
import { action } from "../window";
import { CHAT_PROBES } from "./chat-probes";
import { DICE_PROBES } from "./dice-probes";
import { runProbes } from "./probe";
import { reportOf } from "./report";
import { WORLD_PROBES } from "./world-probes";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Failures come first, so that nobody has to look for them. */
const ICONS = { fail: "fa-xmark", skipped: "fa-minus", pass: "fa-check" };

/** Every render runs the probes afresh. */
class SelfCheckWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: `${ID}-self-check`,
    // Foundry takes Tab and Space from buttons that are in no form.
    tag: "form",
    classes: [`${ID}-window`],
    window: { title: "THIRD_DIE.SelfCheck.title" },
    position: { width: 520 },
    actions: {
      again: action<SelfCheckWindow>((window) => window.render()),
      copy: action<SelfCheckWindow>(async ({ element }) => {
        await game.clipboard.copyPlainText(element.querySelector("textarea")!.value);
        notify("info", t("SelfCheck.copied"));
      }),
    },
  };

  static override PARTS = { results: { template: templatePath("self-check/results") } };

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const outcomes = await runProbes({ ...DICE_PROBES, ...CHAT_PROBES, ...WORLD_PROBES });
    const groups = Object.entries(ICONS).map(([status, icon]) =>
      outcomes
        .filter((outcome) => outcome.status === status)
        .map((outcome) => ({
          ...outcome,
          icon,
          verdict: t(`SelfCheck.Status.${outcome.status}`),
        })),
    );
    const [fail = 0, skipped = 0, pass = 0] = groups.map(({ length }) => length);
    const summary = t("SelfCheck.summary", { pass, fail, skipped });
    return { summary, rows: groups.flat(), report: reportOf(outcomes) } as object;
  }
}

let only: SelfCheckWindow | undefined;

export async function openSelfCheck(): Promise<void> {
  await openWindow((only ??= new SelfCheckWindow()));
}
