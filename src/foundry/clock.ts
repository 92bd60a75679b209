/**
 * The time on the server's clock, comparable with a document's `_stats.createdTime`. A player's own clock can be days
 * out. Foundry's `serverTime` is no date: it counts from the world's launch, which `lastPlayed` gives.
 */
export function serverNow(): number {
  const launch = Date.parse(game.world.lastPlayed ?? "");
  return launch ? launch + game.time.serverTime : Date.now();
}
