import { canvas, game, ui } from "../core/globals";
import { Hooks } from "../core/hooks";
import { onClick, part, toElement } from "../core/html";
import { i18n } from "../core/i18n";
import { strict } from "../core/strict";
import { escapeHTML, type Data } from "../core/utils";
import { keepDrawn } from "./redraw";

function drawTokens(): void {
  const tokens = canvas.tokens?.placeables.filter((token) => game.user.isGM || !token.document.hidden);
  const buttons = tokens?.map(
    ({ id, name, controlled, isOwner, actor }) =>
      `<button type="button" class="token${actor?.hasPlayerOwner ? " player" : ""}" data-token-id="${id}"
        aria-pressed="${controlled}" ${isOwner ? "" : "disabled"}>${escapeHTML(name)}</button>`,
  );
  const empty = canvas.tokens ? "There is no scene." : "The canvas is switched off.";
  part("#tokens").innerHTML = canvas.ready ? buttons!.join("") : empty;
}

/** A GM's way to take everyone to another scene, once there is one. */
function drawNavigation(): void {
  const select = part<HTMLSelectElement>("#scenes");
  select.replaceChildren(...game.scenes.map(({ id, name, active }) => new Option(name, id, active, active)));
  select.hidden = !game.user.isGM || game.scenes.size < 2;
  select.onchange = () => game.scenes.get(select.value)?.activate();
}

function drawControls(): void {
  const controls: Data = { tokens: { name: "tokens", tools: {} } };
  Hooks.callAll("getSceneControlButtons", controls);
  const tools = Object.values<Data>(controls.tokens.tools).filter(({ visible }) => visible !== false);
  const buttons = tools
    .sort((a, b) => a.order - b.order)
    .map((tool) => {
      const button = toElement(
        `<button type="button" data-tool="${escapeHTML(tool.name)}"><i class="${tool.icon}" inert></i></button>`,
      );
      button.append(i18n.localize(tool.title));
      // Without a scene on the canvas, the tools are there but do nothing.
      button.onclick = (event) => (canvas.ready ? tool.onChange?.(event, true) : undefined);
      return button;
    });
  part("#scene-controls").replaceChildren(...buttons);
}

export function drawScene(): void {
  const strip = part("#tokens");
  const tokenAt = (target: EventTarget | null) => canvas.tokens?.get((target as HTMLElement).dataset.tokenId ?? "");
  keepDrawn(drawTokens, ["Token"], ["name", "hidden"]);
  keepDrawn(drawNavigation, ["Scene"], ["name", "active"]);
  for (const hook of ["canvasReady", "canvasTearDown"]) Hooks.on(hook, drawTokens);
  Hooks.on("controlToken", ({ id }: Data, controlled: boolean) => {
    strip.querySelector(`[data-token-id="${id}"]`)?.setAttribute("aria-pressed", String(controlled));
  });
  onClick(strip, ".token", (target, { shiftKey }) => {
    const token = tokenAt(target);
    if (token?.controlled) token.release();
    else token?.control({ releaseOthers: !shiftKey });
  });
  strip.ondblclick = ({ target }) => tokenAt(target)?.actor?.sheet.render(true);

  ui.controls = strict("ui.controls", { render: async () => drawControls() });
  drawControls();
}
