import { queue } from "../core/activity";
import { ui } from "../core/globals";
import { callForClasses, classesOf } from "../core/hooks";
import { onClick, part, toElement } from "../core/html";
import { i18n } from "../core/i18n";
import { either, v14 } from "../core/profile";
import { notImitated } from "../core/strict";
import { deepClone, escapeHTML, isPlain, type Data } from "../core/utils";
import { detached, leaveWindow, openWindow } from "./detached";
import { FormDataExtended } from "./form-data";
import { makeMovable, place, raise } from "./frame";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

const FRAME = `<header class="window-header">
    <i class="window-icon" inert></i><h1 class="window-title"></h1>
    <button type="button" class="header-control icon fa-solid fa-ellipsis-vertical" data-action="toggleControls" aria-label="Toggle Controls"></button>
    <button type="button" class="header-control icon fa-solid fa-xmark" data-action="close" aria-label="Close Window"></button>
  </header><menu class="controls-dropdown"></menu>`;

const DETACH = { action: "detach", icon: "fa-solid fa-arrow-up-right-from-square", label: "Detach Window" };

/** Open windows by id. */
export const instances = new Map<string, ApplicationV2>();

let lastId = 0;

/** Objects merge and arrays are joined. */
function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    if (Array.isArray(value) && Array.isArray(target[key])) target[key].push(...value);
    else target[key] = isPlain(value) && isPlain(target[key]) ? mergeOptions(target[key], value) : deepClone(value);
  }
  return target;
}

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;

  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      title: "",
      icon: "",
      controls: v14 ? [DETACH] : [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: Data;
  readonly position: Data;
  readonly #inTurn = queue();
  #state = STATES.NONE;
  #element: HTMLElement | null = null;
  #window: Data = {};
  #controls: Data[] = [];

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return i18n.localize(this.options.window.title);
  }
  get element(): HTMLElement {
    return this.#element!;
  }
  get classList(): DOMTokenList {
    return this.element.classList;
  }
  get window(): Data {
    return this.#window;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame(): boolean {
    return true;
  }
  get minimized(): boolean {
    return false;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#window.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  _initializeApplicationOptions(options: Data): Data {
    const defaults = classesOf(this)
      .filter((owner) => Object.hasOwn(owner, "DEFAULT_OPTIONS"))
      .map((owner) => owner.DEFAULT_OPTIONS);
    return [...defaults.reverse(), options].reduce(mergeOptions, { uniqueId: String(++lastId) });
  }

  /** Does nothing to a closed window unless forced. */
  render(options: Data | boolean = {}, legacy: Data = {}): Promise<this> {
    const given = typeof options === "boolean" ? { ...legacy, force: options } : { ...options };
    return this.#inTurn(() => this.#render(given));
  }

  async #render(options: Data): Promise<this> {
    const first = this.#element === null;
    options.isFirstRender = first;
    if (this._canRender(options) === false || (first && !options.force)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      if (first) this.#element = await this._renderFrame(options);
      if (first) this._attachFrameListeners();
      this._replaceHTML(await this._renderHTML(context, options), this.#window.content, options);
    } catch (error) {
      this.#state = STATES.ERROR;
      if (first) this.#element = null;
      throw error;
    }
    this._updateFrame(options);
    if (first || either(false, true)) this.#drawControls();
    if (first) this._insertElement(this.element);
    if (v14) this.#moveTo(options.window);
    this.#state = STATES.RENDERED;
    if (first || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    callForClasses("render{}", this, this.element, context, options);
    await this._postRender(context, options);
    return this;
  }

  /** `windowId` names a detached window to go to. Without one, `detached` asks for a new one or for the main one. */
  #moveTo({ windowId, detached: apart }: Data = {}): void {
    const from = this.#window.windowId;
    const to = windowId ?? (apart === undefined ? from : apart ? openWindow() : undefined);
    if (to === from) return;
    const host = detached.windows.get(to);
    if (to && !host) throw new Error(`There is no detached window "${to}".`);
    (host?.window.document.body ?? part("#windows")).append(this.element);
    host?.applications.set(this.id, this);
    this.#window.windowId = to;
    leaveWindow(this, from);
    this.setPosition();
  }

  detachWindow = v14 ? () => this.render({ force: true, window: { detached: true } }) : undefined;
  attachWindow = v14 ? () => this.render({ force: true, window: { detached: false } }) : undefined;

  /** The title is read once, unless a later render passes one. */
  _configureRenderOptions(options: Data): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  async _renderFrame(_options: Data): Promise<HTMLElement> {
    const {
      tag,
      classes,
      window: { frame: framed, icon, contentTag, contentClasses },
    } = this.options;
    if (!framed) notImitated("a window without a frame");
    const frame = toElement(`<${tag}>${FRAME}<${contentTag} class="window-content"></${contentTag}></${tag}>`);
    frame.id = this.id;
    frame.classList.add("application", ...classes);
    this.#window = {
      header: part(".window-header", frame),
      icon: part(".window-icon", frame),
      title: part(".window-title", frame),
      controls: part("[data-action=toggleControls]", frame),
      close: part("[data-action=close]", frame),
      controlsDropdown: part(".controls-dropdown", frame),
      content: part(".window-content", frame),
    };
    this.#window.icon.className += ` ${icon}`;
    this.#window.content.classList.add(...contentClasses);
    this.#controls = this._getHeaderControls();
    return frame;
  }

  _getHeaderControls(): Data[] {
    return [...this.options.window.controls];
  }

  #drawControls(): void {
    callForClasses("getHeaderControls{}", this, this.#controls);
    const shown = this.#controls.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
    const entries = shown.map(({ action, icon, label, onClick: act }) => {
      const entry = toElement(`<li class="header-control" data-action="${escapeHTML(action)}">
        <button type="button" class="control"><i class="${icon}" inert></i> ${escapeHTML(i18n.localize(label))}</button></li>`);
      if (act) entry.addEventListener("click", act);
      return entry;
    });
    this.#window.controlsDropdown.replaceChildren(...entries);
    this.#window.controls.hidden = entries.length === 0;
  }

  _updateFrame(options: Data): void {
    if (options.window?.title !== undefined) this.#window.title.textContent = options.window.title;
  }

  /** A second window with the same id takes the place of the first, which is not told. */
  _insertElement(element: HTMLElement): void {
    instances.get(this.id)?.element?.remove();
    instances.set(this.id, this);
    part("#windows").append(element);
  }

  _attachFrameListeners(): void {
    makeMovable(this.element, this.position);
    onClick(this.element, "[data-action]", (target, event) => {
      const action = target.dataset.action!;
      const handler = this.options.actions[action];
      if (action === "close") void this.close();
      else if (action === "toggleControls") this.#window.controlsDropdown.classList.toggle("expanded");
      else if (action === "detach") void (this.#window.windowId ? this.attachWindow : this.detachWindow)?.();
      else if (handler) (handler.handler ?? handler).call(this, event, target);
      else this._onClickAction(event, target);
    });
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  async _onSubmitForm({ handler, closeOnSubmit }: Data, event: Event): Promise<void> {
    event.preventDefault();
    try {
      await handler?.call(this, event, this.form, new FormDataExtended(this.form!));
      if (closeOnSubmit) await this.close({ submitted: true });
    } catch (error) {
      console.error(error);
      ui.notifications.error(error as Error);
    }
  }

  _onChangeForm(config: Data, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  submit(): Promise<void> {
    return this._onSubmitForm(this.options.form, new SubmitEvent("submit"));
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#element.remove();
      this.#element = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      leaveWindow(this, this.#window.windowId);
      this.#window.windowId = undefined;
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      callForClasses("close{}", this);
      return this;
    });
  }

  setPosition(position: Data = {}): Data {
    return place(this.element, Object.assign(this.position, position));
  }
  bringToFront(): void {
    raise(this.element);
  }

  async _postRender(_context: Data, options: Data): Promise<void> {
    if (options.isFirstRender) this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  _canRender(_options: Data): boolean | void {}
  async _prepareContext(_options: Data): Promise<Data> {
    return {};
  }
  async _preFirstRender(_context: Data, _options: Data): Promise<void> {}
  async _preRender(_context: Data, _options: Data): Promise<void> {}
  async _renderHTML(_context: Data, _options: Data): Promise<any> {
    throw new Error("_renderHTML is not implemented");
  }
  _replaceHTML(_result: any, _content: HTMLElement, _options: Data): void {
    throw new Error("_replaceHTML is not implemented");
  }
  async _onFirstRender(_context: Data, _options: Data): Promise<void> {}
  async _onRender(_context: Data, _options: Data): Promise<void> {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
}

// Read-only on v14, so that assigning either throws.
if (v14)
  Object.defineProperties(ApplicationV2.prototype, { parent: { get: () => null }, children: { get: () => new Map() } });
