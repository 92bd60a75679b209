// The roll window. Every input changes its form, and it is drawn again from that, in place.
import { fill } from "../../foundry/dom";
import { t } from "../../foundry/i18n";
import { ID } from "../../foundry/id";
import { keepFresh } from "../../foundry/live";
import { attempt } from "../../foundry/notify";
import { template, templatesLoaded } from "../../foundry/templates";
import { openWindow } from "../../foundry/windows";
import { savedCheck } from "../../play/rolls/saved-checks";
import { MODES, sumDms } from "../../rules/check";
import { Refusal } from "../../rules/refusal";
import { GAMES } from "../../rules/terms";
import { deleteCheck, saveCheck, type SavedCheck } from "../../state/saved-checks";
import { showStatLine } from "../character/stat-line-dialogs";
import { postHelp } from "../commands/help";
import { stepNumber, typedRows } from "../fields";
import { loadOdds } from "../odds/load";
import { showStandingDialog } from "../standing/add-dialog";
import { clearStandingRow } from "../standing/rows";
import { action } from "../window";
import { BLANK_ROW, startingForm, withGame, withInput, type RollForm } from "./form";
import { addToHotbar, dragData } from "./hotbar";
import { expectedTerms } from "./outlook";
import type { RollPreset } from "./purpose";
import { questionsOf, type Choice } from "./questions";
import { showSaveDialog } from "./save-dialog";
import { withSaved } from "./saved";
import { rollersOf, submitForm, submitSaved } from "./submit";
import { windowView, type WindowView } from "./view";

const drawWindow = template<WindowView>("roll-window/window");

/** Where the focus goes while there is a question, and after the last. */
const [CHOICE, DEFAULT_BUTTON] = ["[data-action=answer]", "[type=submit]"];

/** In pixels. On a screen that is too low to list saved checks under the buttons, they stand beside them. */
const [WIDTH, WIDTH_WITH_LIST, LOW_SCREEN] = [460, 780, 820];

/** Builds one roll. Bane, 2D and Boon are the roll buttons and the window then closes, so nothing lingers. */
class RollWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: [`${ID}-window`, `${ID}-roll`],
    window: { icon: "fa-solid fa-dice" },
    position: { width: WIDTH },
    form: {
      async handler(this: unknown): Promise<void> {
        if (this instanceof RollWindow) attempt(() => this.#roll());
      },
    },
    actions: {
      roll: action<RollWindow>((window, mode) => window.#roll(mode)),
      game: action<RollWindow>((window, of) => window.#pickGame(of)),
      answer: action<RollWindow>((window, places) => window.#answer(places)),
      addDm: action<RollWindow>((window) => window.#addRow()),
      time: action<RollWindow>((window) => window.#showTime()),
      odds: action<RollWindow>((window) => window.#showOdds()),
      statLine: action<RollWindow>((window) => showStatLine(window.preset)),
      addStanding: action<RollWindow>((window) => showStandingDialog(...rollersOf(window.preset))),
      clearStanding: action<RollWindow>((window, id) => clearStandingRow(id, window.preset.roller)),
      save: action<RollWindow>((window) => window.#save()),
      rollSaved: action<RollWindow>((window, id) =>
        window.#closing(() => submitSaved(window.preset, window.#form, id)),
      ),
      loadSaved: action<RollWindow>((window, id) => window.#load(id)),
      hotbar: action<RollWindow>((window, id) => addToHotbar(dragData(window.preset.roller, id))),
      deleteSaved: action<RollWindow>((window, id) => window.#bin(id)),
      restoreSaved: action<RollWindow>((window, id) => window.#restore(id)),
    },
  };

  #form: RollForm;
  #content: HTMLElement | undefined;
  readonly #binned = new Map<string, SavedCheck>();
  #busy = false;

  constructor(readonly preset: RollPreset) {
    super();
    this.#form = startingForm(preset);
  }

  override get title(): string {
    return this.preset.asking && game.user.isGM
      ? t("Window.ask")
      : t("Window.title", { name: this.preset.speaker.alias ?? "" });
  }

  protected override async _renderHTML(): Promise<void> {
    await templatesLoaded();
  }

  protected override _replaceHTML(_result: unknown, content: HTMLElement): void {
    this.#content = content;
    keepFresh(content, () => {
      this.#show(this.#form);
      return ["settings", "session", "characters", "mutations", "owners", ...(this.preset.purpose?.topics ?? [])];
    });
  }

  protected override async _onFirstRender(): Promise<void> {
    const { element, preset } = this;
    element.addEventListener("keydown", stepNumber);
    element.addEventListener("input", ({ target }) => {
      const input = target as HTMLInputElement;
      this.#show(withInput(this.#form, input, typedRows(new FormData(input.form!))));
    });
    element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const id = (target as Partial<HTMLElement>).closest?.<HTMLElement>("[data-saved]")?.dataset.saved;
      if (id) dataTransfer?.setData("text/plain", JSON.stringify(dragData(preset.roller, id)));
    });
  }

  /** Opens it, with the focus on the first thing to do. */
  async open(): Promise<void> {
    await openWindow(this);
    this.#fit();
    // A typed line is filled in already.
    const next = this.preset.doubts ? DEFAULT_BUTTON : "[name=skill], [name=quickDm]:checked";
    this.#focusOn(`${CHOICE}, ${next}`);
  }

  /** Focuses the first control that matches. */
  #focusOn(selector: string): void {
    this.#content?.querySelector<HTMLElement>(selector)?.focus();
  }

  #show(form: RollForm, focus?: string): void {
    this.#form = form;
    if (!this.#content) return;
    fill(this.#content, drawWindow(windowView(this.preset, form, [...this.#binned.values()])));
    this.#fit();
    if (focus) this.#focusOn(focus);
  }

  /** Sets the width, which also moves a window that has grown back on to the screen. */
  #fit(): void {
    if (!this.rendered || this.minimized) return;
    const isLow = this.element.ownerDocument.documentElement.clientHeight < LOW_SCREEN;
    this.setPosition({ width: isLow && this.element.querySelector(".third-die-saved-list") ? WIDTH_WITH_LIST : WIDTH });
  }

  #pickGame(picked: string): void {
    this.#show(withGame(this.#form, GAMES.find((each) => each === picked) ?? this.#form.terms.game));
  }

  #showTime(): void {
    this.#show({ ...this.#form, showsTime: true }, "[name=timeframe]");
    this.#content?.querySelector(".third-die-time")?.scrollIntoView({ block: "nearest" });
  }

  #addRow(): void {
    const rows = [...this.#form.rows, BLANK_ROW];
    this.#show({ ...this.#form, rows }, ".third-die-dm-row:last-of-type [name=dmValue]");
  }

  /** `places` are those of a question and of its choice, as in "0 2". */
  async #answer(places: string): Promise<void> {
    const [question = 0, choice = 0] = places.split(" ").map(Number);
    await this.#pick(questionsOf(this.preset, this.#form)[question]?.choices[choice]);
  }

  async #pick(choice: Choice | undefined): Promise<void> {
    const outcome = await choice?.pick();
    if (outcome === "help") await Promise.all([postHelp(this.#form.terms.game), this.close()]);
    else if (outcome) this.#show(outcome(this.#form), `${CHOICE}, ${DEFAULT_BUTTON}`);
  }

  async #showOdds(): Promise<void> {
    const { roller, purpose } = this.preset;
    const { game: of, mode, dms, target } = expectedTerms(this.preset, this.#form);
    const secret = this.#form.secret || !!purpose?.rollMode || purpose?.secretTarget?.() !== undefined;
    await (await loadOdds()).openOdds({ game: of, mode, dm: sumDms(dms), target, roller, secret });
  }

  async #save(): Promise<void> {
    // What is saved next is another check, unless this one is loaded again.
    if (await showSaveDialog(this.preset.roller, this.#form))
      this.#show({ ...this.#form, loaded: undefined, showsSaved: true });
  }

  #load(id: string): void {
    const { roller } = this.preset;
    this.#show(withSaved(this.#form, savedCheck(roller, id), roller));
  }

  async #bin(id: string): Promise<void> {
    this.#binned.set(id, savedCheck(this.preset.roller, id));
    await deleteCheck(this.preset.roller, id);
    this.#show(this.#form, `[data-action=restoreSaved][value="${id}"]`);
  }

  async #restore(id: string): Promise<void> {
    await saveCheck(this.preset.roller, this.#binned.get(id)!, id);
    this.#binned.delete(id);
    this.#show(this.#form, `[data-action=loadSaved][value="${id}"]`);
  }

  /** A refusal, or backing out, leaves the window open, so that nothing typed is lost. A failed roll has its own retry. */
  async #closing(work: () => Promise<boolean>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      this.#busy = await work();
    } catch (error) {
      if (error instanceof Refusal) this.#busy = false;
      throw error;
    } finally {
      if (this.#busy) await this.close();
    }
  }

  async #roll(picked?: string): Promise<void> {
    const { preset } = this;
    const questions = questionsOf(preset, this.#form);
    // Enter after a typed count takes it as the answer.
    const typed = questions.find((question) => question.typed)?.typed;
    if (typed) return this.#pick(typed);
    if (questions.length) return this.#focusOn(CHOICE);
    const mode = MODES.find((each) => each === picked) ?? this.#form.terms.mode;
    await this.#closing(() => submitForm(preset, this.#form, mode));
  }
}

const open = new Map<string, RollWindow>();

async function show(window: RollWindow): Promise<void> {
  const { roller } = window.preset;
  const old = open.get(roller.uuid);
  open.set(roller.uuid, window);
  void old?.close();
  window.addEventListener("close", () => open.get(roller.uuid) === window && open.delete(roller.uuid));
  await window.open();
}

/** Opens the roll window. A roller has one at a time, so this replaces any other. */
export const openRollWindow = (preset: RollPreset): Promise<void> => show(new RollWindow(preset));

/** Opens the roll window, and resolves once it has closed. */
export async function settleInWindow(preset: RollPreset): Promise<void> {
  const window = new RollWindow(preset);
  const closed = new Promise((resolve) => window.addEventListener("close", resolve));
  await show(window);
  await closed;
}
