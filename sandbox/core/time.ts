import { strict } from "./strict";

const HOUR_MS = 3_600_000;

let lead = 0;
let launch: number | undefined;

/** Takes in the server's clock, which is then counted without the client's. The world was launched on the hour. */
export function synchronise(now: number): void {
  launch ??= now - (now % HOUR_MS);
  lead = now - launch - performance.now();
}

/** `game.world.lastPlayed`, which the server sets as it launches the world. */
export const lastPlayed = () => new Date(launch!).toString();

/** `game.time`. Its `serverTime` counts from the launch. */
export const time = strict("game.time", {
  get serverTime() {
    return Math.round(performance.now() + lead);
  },
});
