import { fill } from "../../foundry/dom";
import { keepFresh } from "../../foundry/live";
import { template } from "../../foundry/templates";
import { orRefusal } from "../../rules/refusal";
import { readNumber, stepNumber } from "../fields";
import { checksTab } from "./checks-tab";
import type { Figure, Results, Tab, TabId } from "./figure";
import { formulaTab } from "./formula-tab";
import { mutantorTab } from "./mutantor-tab";
import { readSetup, type Side } from "./setups";

const TAB_OF: Readonly<Record<TabId, Tab>> = { checks: checksTab, formula: formulaTab, mutantor: mutantorTab };

/** Longer than the gap between two keys in a run of typing. */
const PAUSE_MS = 250;

const drawResult = template<{ refusal: string } | (Figure & { asTable: boolean })>("odds/result");

/** One tab's form. Its fields and buttons are never redrawn, so focus, the caret and a click under way all survive. */
export class Panel {
  readonly #form: HTMLFormElement;
  readonly #tab: Tab;
  #waiting: ReturnType<typeof setTimeout> | undefined;

  constructor(form: HTMLFormElement) {
    this.#form = form;
    this.#tab = TAB_OF[form.dataset.panel as TabId];
    form.addEventListener("input", (event) => this.#onInput(event.target as HTMLInputElement));
    form.addEventListener("keydown", stepNumber);
    // Enter would otherwise load another page.
    form.addEventListener("submit", (event) => event.preventDefault());
    // The ruleset can change while the window is open.
    keepFresh(form, () => {
      if (!form.hidden) this.#draw();
      return ["settings"];
    });
  }

  results(): Results {
    return this.#tab.results(new FormData(this.#form));
  }

  target(): number | undefined {
    return readNumber(new FormData(this.#form), "target");
  }

  show(shown: boolean): void {
    this.#form.hidden = !shown;
    if (shown) this.#draw();
  }

  #onInput({ name }: HTMLInputElement): void {
    const isSlow = this.#tab.slowFields?.[name];
    if (!isSlow || orRefusal(() => isSlow(new FormData(this.#form))) !== true) return this.#draw();
    clearTimeout(this.#waiting);
    this.#form.ariaBusy = "true";
    this.#waiting = setTimeout(() => this.#draw(), PAUSE_MS);
  }

  /** Offers only the faces that a set-up's dice have. */
  #trimFaces(data: FormData): void {
    for (const group of this.#form.querySelectorAll<HTMLElement>("[data-faces]")) {
      const largest = readSetup(data, group.dataset.faces as Side).sizes[2]!;
      group.querySelectorAll("label").forEach((chip, i) => chip.toggleAttribute("hidden", i >= largest));
    }
  }

  #draw(): void {
    const form = this.#form;
    const data = new FormData(form);
    clearTimeout(this.#waiting);
    form.ariaBusy = null;
    this.#trimFaces(data);
    const results = orRefusal(() => this.#tab.results(data));
    const refused = results instanceof Error;
    const headline = form.querySelector("[data-headline]")!;
    const text = refused ? results.message : results.headline;
    // A screen reader would announce the same sentence again.
    if (headline.textContent !== text) headline.textContent = text;
    form.toggleAttribute("data-refused", refused);
    if (refused) return;

    for (const [name, build] of Object.entries(results.figures)) {
      const figure = orRefusal(() => build(false));
      this.#drawFigure(name, figure, data.getAll("table").includes(name));
    }
  }

  #drawFigure(name: string, figure: Figure | Error, asTable: boolean): void {
    const html = drawResult(figure instanceof Error ? { refusal: figure.message } : { ...figure, asTable });
    const frame = this.#form.querySelector(`[data-figure=${name}]`)!;
    fill(frame.querySelector<HTMLElement>("[data-result]")!, html);
    if (figure instanceof Error || frame.ariaLabel === figure.title) return;
    frame.ariaLabel = frame.querySelector("strong")!.textContent = figure.title;
  }
}
