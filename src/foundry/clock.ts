/**
 * The time on the server's clock, comparable with a document's `_stats.createdTime`. A player's own clock can be days
 * out. Foundry's `serverTime` is no date: it counts from the world's launch, which `lastPlayed` gives.
 * That is seen in packages and not documented, so a `serverTime` that is a date after all is taken as it is.
 */
export function serverNow(): number {
  const launch = Date.parse(game.world.lastPlayed ?? "");
  const { serverTime } = game.time;
  if (!launch) return Date.now();
  return serverTime > launch ? serverTime : launch + serverTime;
}
