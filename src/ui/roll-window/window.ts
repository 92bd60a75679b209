import { findCard } from "../../cards/card";
import { MODE_ICONS } from "../../cards/check-view";
import type { RequestCard } from "../../cards/request-card";
import { termsText } from "../../cards/terms-view";
import type { Ties } from "../../cards/ties";
import { percent, signed, t } from "../../foundry/i18n";
import { ID } from "../../foundry/id";
import { attempt } from "../../foundry/notify";
import { actorOf, type Speaking } from "../../foundry/rollers";
import { worldGames, worldRules } from "../../foundry/settings";
import { templatePath, templatesLoaded } from "../../foundry/templates";
import { checkChance, mutantorChance } from "../../odds/chance";
import { answerRequest, answerTerms } from "../../play/requests/answer";
import { postRequest } from "../../play/requests/post";
import { performRoll } from "../../play/rolls/perform";
import { resolveTerms } from "../../play/rolls/resolve";
import { rollSaved } from "../../play/rolls/saved-checks";
import { MODES, sumDms, type Mode } from "../../rules/check";
import { orRefusal, Refusal } from "../../rules/refusal";
import type { Game, Terms } from "../../rules/terms";
import { shownMutationOf } from "../../state/mutations";
import { deleteCheck, savedChecks } from "../../state/saved-checks";
import { secretTarget } from "../../state/secrets";
import { traitDms, traitsOf } from "../../systems";
import type { Traits } from "../../systems/traits";
import { mutationText } from "../mutations/text";
import { loadOdds } from "../odds/load";
import { action, redrawOn } from "../window";
import { BLANK_FORM, readRollForm, rollFormView, typedDms, type RollForm } from "./form";
import { addToHotbar, dragData } from "./hotbar";
import type { Purpose } from "./purpose";
import { showSaveDialog } from "./save-dialog";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** What the roll window opens with. */
export interface RollPreset extends Speaking {
  readonly terms: Terms;
  /** The request to answer, or the check to oppose. */
  readonly ties?: Ties;
  readonly purpose?: Purpose | undefined;
  /** Starts with "Ask the players" ticked. */
  readonly asking?: boolean | undefined;
  /** Further rollers who make the same roll, such as the other selected tokens. */
  readonly others?: readonly Speaking[] | undefined;
}

/** Builds one roll. Bane, 2D and Boon are the roll buttons and the window then closes, so nothing lingers. */
class RollWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: [`${ID}-window`, `${ID}-roll`],
    window: { icon: "fa-solid fa-dice" },
    position: { width: 440 },
    form: {
      async handler(this: unknown): Promise<void> {
        attempt(() => (this as RollWindow).#roll("normal"));
      },
    },
    actions: {
      roll: action<RollWindow>((window, mode) => window.#roll(mode as Mode)),
      game: action<RollWindow>((window, of) => window.#redraw({ target: undefined }, of as Game)),
      addDm: action<RollWindow>((window) => window.#addRow()),
      odds: action<RollWindow>((window) => window.#showOdds()),
      save: action<RollWindow>((window) => showSaveDialog(window.preset.roller, window.#game, window.#read())),
      rollSaved: action<RollWindow>((window, id) =>
        window.#closing(() => rollSaved(window.preset, id, window.#read().rollMode)),
      ),
      loadSaved: action<RollWindow>((window, id) => window.#load(id)),
      hotbar: action<RollWindow>((window, id) => addToHotbar(dragData(window.preset.roller, id))),
      deleteSaved: action<RollWindow>((window, id) => deleteCheck(window.preset.roller, id)),
    },
  };

  static override PARTS = {
    form: { template: templatePath("roll-window/form") },
    buttons: { template: templatePath("roll-window/buttons") },
    saved: { template: templatePath("roll-window/saved") },
  };

  #game: Game;
  #form: RollForm;
  #rows: number;
  #rolling = false;

  constructor(readonly preset: RollPreset) {
    super();
    this.#game = preset.terms.game;
    this.#form = { ...BLANK_FORM, dms: preset.terms.dms, target: preset.terms.target };
    this.#rows = this.#form.dms.length + 1;
  }

  override get title(): string {
    return t("Window.title", { name: this.preset.speaker.alias ?? "" });
  }

  get #request(): RequestCard | undefined {
    return findCard(this.preset.ties?.request, "request")?.card;
  }

  get #traits(): Traits {
    return traitsOf(this.#game === "traveller" ? actorOf(this.preset.roller) : null);
  }

  #read(): RollForm {
    return readRollForm(this.element as HTMLFormElement);
  }

  /** The roller's own terms, without those of any request. */
  #terms(mode: Mode, form = this.#read()): Terms {
    const traits = this.#traits;
    const dms = [...traitDms(traits, form), ...typedDms(form)];
    const skill = traits.skills.find(({ id }) => id === form.skill && id !== "untrained");
    return { game: this.#game, mode, dms, target: form.target, label: form.label || (skill?.label ?? "") };
  }

  /** All that will be rolled, as far as this user may know it. */
  #whole(own: Terms): { mode: Mode; dm: number; target: number | undefined } {
    const request = this.#request;
    const whole = request ? answerTerms(request, own) : own;
    const target = whole.target ?? (request && secretTarget(this.preset.ties!.request!));
    return { mode: whole.mode, dm: sumDms(resolveTerms(whole, this.preset.roller).dms), target };
  }

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const { roller, terms, ties: { request: requestId, opposes } = {} } = this.preset;
    const request = this.#request;
    const free = !requestId && !opposes;
    const traveller = this.#game === "traveller";
    const saved = free ? orRefusal(() => savedChecks(roller)) : [];
    const games = free && !terms.dms.length && worldGames().length > 1 ? worldGames() : [];
    return {
      ...rollFormView(this.#form, this.#game, this.#traits, this.#rows),
      free,
      mayAsk: free && game.user.isGM,
      games: games.map((id) => ({ id, text: t(`Game.${id}`), pressed: String(id === this.#game) })),
      answering:
        request && t("Window.answering", { terms: [request.label, termsText(request)].filter(Boolean).join(": ") }),
      opposing: opposes && t("Window.opposing", { name: findCard(opposes, "check")?.message.alias ?? "" }),
      modes: (traveller ? MODES : (["normal"] as const)).map((mode) => ({
        mode,
        submits: mode === "normal",
        icon: traveller ? MODE_ICONS[mode] : "fa-dna",
        text:
          !traveller || (request && request.mode !== "normal" && mode === "normal")
            ? t("Window.roll")
            : t(`Mode.${mode}`),
      })),
      savedDamage: saved instanceof Error && saved.message,
      savedActions: [
        { action: "loadSaved", icon: "fa-pen", text: t("Saved.load") },
        { action: "hotbar", icon: "fa-thumbtack", text: t("Saved.hotbar") },
        { action: "deleteSaved", icon: "fa-trash", text: t("Saved.delete") },
      ],
      saved: (saved instanceof Error ? [] : saved)
        .filter((check) => check.game === this.#game)
        .map((check) => ({ id: check.id, label: check.label, terms: termsText(check) })),
    } as foundry.applications.api.ApplicationV2.RenderContext;
  }

  protected override async _onFirstRender(): Promise<void> {
    const { element, preset } = this;
    element.addEventListener("input", (event) => this.#onInput(event.target as HTMLInputElement));
    element.addEventListener("dragstart", (event) => {
      const id = (event.target as HTMLElement).closest?.<HTMLElement>("[data-saved]")?.dataset.saved;
      if (id) event.dataTransfer!.setData("text/plain", JSON.stringify(dragData(preset.roller, id)));
    });
    const { roller, ties } = preset;
    const rollers = [`roller:${roller.uuid}`, `roller:${actorOf(roller)?.uuid}`] as const;
    redrawOn(this, "saved", ["settings", "session", ...rollers, `card:${ties?.request}`]);
  }

  protected override async _onRender(): Promise<void> {
    this.#showChances();
  }

  /** Keeps the target's chips and its number in step, and gives a skill its usual characteristic. */
  #onInput({ name, value }: HTMLInputElement): void {
    const control = (selector: string) => this.element.querySelector<HTMLInputElement>(selector);
    if (name === "targetChip") control("[name=target]")!.value = value;
    if (name === "target") {
      for (const chip of this.element.querySelectorAll<HTMLInputElement>("[name=targetChip]"))
        chip.checked = chip.value === value;
    }
    if (name === "skill") {
      const { skills, characteristics } = this.#traits;
      const usual = skills.find(({ id }) => id === value)?.characteristic;
      if (characteristics.some(({ id }) => id === usual)) control("[name=characteristic]")!.value = usual!;
    }
    this.#showChances();
  }

  /** In place, not by redrawing: a button that is replaced under the pointer loses its click. */
  #showChances(): void {
    const summary = orRefusal(() => {
      const form = this.#read();
      const own = this.#terms("normal", form);
      const asking = form.ask;
      const mutation = this.#game === "mutantor" && !asking ? shownMutationOf(this.preset.roller) : undefined;
      const rules = worldRules();
      for (const output of this.element.querySelectorAll<HTMLElement>("[data-chance]")) {
        const { mode, dm, target } = this.#whole({ ...own, mode: output.dataset.chance as Mode });
        const known = target !== undefined && (mutation || this.#game === "traveller");
        const chance = () =>
          mutation ? mutantorChance({ ...mutation, rules }, target! - dm) : checkChance(mode, dm, target!);
        output.textContent = known ? percent(chance()) : "";
      }
      const dice = mutation && mutationText(mutation);
      const total = t("Window.total", { dm: signed(this.#whole(own).dm) });
      return [asking && t("Window.asking"), dice, total].filter(Boolean).join(" ");
    });
    if (summary instanceof Error)
      this.element.querySelectorAll("[data-chance]").forEach((output) => output.replaceChildren());
    this.element.querySelector("[data-summary]")!.textContent = summary instanceof Error ? summary.message : summary;
  }

  async #redraw(changes: Partial<RollForm>, of = this.#game): Promise<void> {
    this.#form = { ...this.#read(), ...changes };
    this.#game = of;
    await this.render();
  }

  async #addRow(): Promise<void> {
    this.#rows++;
    await this.#redraw({});
    [...this.element.querySelectorAll<HTMLElement>("[name=dmValue]")].at(-1)!.focus();
  }

  async #load(id: string): Promise<void> {
    const check = savedChecks(this.preset.roller).find((each) => each.id === id);
    if (!check) return;
    const { label, dms, target, characteristic, skill } = check;
    await this.#redraw({ label, dms, target, characteristic, skill, quickDm: 0 });
  }

  async #showOdds(): Promise<void> {
    const { openOdds } = await loadOdds();
    await openOdds({ game: this.#game, ...this.#whole(this.#terms("normal")), roller: this.preset.roller });
  }

  /** A refusal leaves the window open, so that nothing typed is lost. A failed write has its own retry. */
  async #closing(work: () => Promise<unknown>): Promise<void> {
    if (this.#rolling || !(this.element as HTMLFormElement).reportValidity()) return;
    this.#rolling = true;
    try {
      await work();
    } catch (error) {
      if (error instanceof Refusal) this.#rolling = false;
      throw error;
    } finally {
      if (this.#rolling) await this.close();
    }
  }

  #roll(mode: Mode): Promise<void> {
    return this.#closing(async () => {
      const { roller, speaker, ties } = this.preset;
      const form = this.#read();
      const terms = this.#terms(mode, form);
      const { rollMode } = form;
      if (form.ask) return postRequest({ ...terms, secret: form.secret }, rollMode);
      if (ties?.request) return answerRequest(ties.request, { roller, speaker }, terms, rollMode);
      return performRoll({ terms, roller, speaker, rollMode, ties });
    });
  }
}

const open = new Map<string, RollWindow>();

/** A roller has one window at a time; opening another replaces it. */
export async function openRollWindow(preset: RollPreset): Promise<void> {
  const window = new RollWindow(preset);
  const old = open.get(preset.roller.uuid);
  open.set(preset.roller.uuid, window);
  if (old?.rendered) void old.close();
  await templatesLoaded();
  await window.render({ force: true });
  window.element.querySelector<HTMLElement>("select[name=skill], [name=quickDm]:checked")?.focus();
}
