import { strict } from "./strict";

let lead = 0;

/** Takes in the server's time. From then on it is counted without the client's calendar clock. */
export const synchronise = (serverTime: number) => void (lead = serverTime - performance.now());

/** `game.time`. */
export const time = strict("game.time", {
  get serverTime() {
    return Math.round(performance.now() + lead);
  },
});
