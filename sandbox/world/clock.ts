// The server's clock. The first GM hosts the game, so it is that computer's, as it stood when that GM joined.
import type { Write } from "./protocol";

/** A smaller difference is only the time that the request to join took. */
const TOLERANCE_MS = 60_000;

let lead = 0;

export const now = () => Date.now() + lead;

export function setClock(hostTime: number): void {
  if (Math.abs(hostTime - now()) > TOLERANCE_MS) lead = hostTime - Date.now();
}

/** The server says when a message was created, whatever the client sent. Its `timestamp` stays the client's. */
export function stamp({ action, type, items }: Write): void {
  if (action === "create" && type === "ChatMessage") for (const item of items) item._stats = { createdTime: now() };
}
