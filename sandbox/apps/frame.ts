import { part } from "../core/html";
import type { Data } from "../core/utils";

let topLayer = 100;

export const raise = (frame: HTMLElement) => void (frame.style.zIndex = String(++topLayer));

/** Sizes a window and keeps it on the screen. It is centred until it has been given a place. */
export function place(frame: HTMLElement, position: Data): Data {
  for (const side of ["width", "height"] as const) {
    frame.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  }
  const within = (wanted: number | undefined, room: number) => Math.max(0, Math.min(wanted ?? room / 2, room));
  const { innerWidth, innerHeight } = frame.ownerDocument.defaultView!;
  position.left = within(position.left, innerWidth - frame.offsetWidth);
  position.top = within(position.top, innerHeight - frame.offsetHeight);
  Object.assign(frame.style, { left: `${position.left}px`, top: `${position.top}px` });
  return position;
}

/** Lets a window be raised by a click, and dragged by its header. */
export function makeMovable(frame: HTMLElement, position: Data): void {
  frame.addEventListener("pointerdown", () => raise(frame), { capture: true });
  const header = part(".window-header", frame);
  header.addEventListener("pointerdown", (down) => {
    if ((down.target as Element).closest("a, button, input, select")) return;
    const { left, top } = position;
    header.setPointerCapture(down.pointerId);
    header.onpointermove = ({ x, y }) =>
      place(frame, Object.assign(position, { left: left + x - down.x, top: top + y - down.y }));
    header.onlostpointercapture = () => (header.onpointermove = null);
  });
}
