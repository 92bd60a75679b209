// Faces are stamped with their game session, so one write to a world setting ends them for everyone, present or not.
import { ID } from "../foundry/id";
import { register, setting } from "../foundry/settings";
import { rawFlags } from "./flags";
import type { Sessions } from "./ledger";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "third-die.session": Sessions;
  }
}

/** How many ends can be undone in turn. Ledgers keep the faces of these game sessions. */
const UNDOABLE_ENDS = 5;

/** The first game session has no stored id, so it goes by the world's. In format 1 every world's was "first". */
const firstSession = (): string[] => [`w_${game.world.id.replace(/\W/g, "_")}`, "first"];

export const registerSessions = (): void =>
  register("session", { initial: { live: firstSession(), ended: [] }, topic: "session" });

export const sessions = (): Sessions => setting("session");

/** The stamp for what happens now. */
export const currentSession = (): string => sessions().live[0]!;

export const isLive = (session: string): boolean => sessions().live.includes(session);

/** Ends the game session under way. */
export async function startNextSession(): Promise<void> {
  const { live, ended, earlier = [] } = sessions();
  const next = [foundry.utils.randomID(8)];
  await game.settings.set(ID, "session", {
    live: next,
    ended: live,
    earlier: [ended, ...earlier].slice(0, UNDOABLE_ENDS - 1),
  });
}

/** Takes back the end of `session`, if that is the last one ended. Faces gained since then stay. */
export async function resumeSession(session: string): Promise<void> {
  const { live, ended, earlier: [before = [], ...earlier] = [] } = sessions();
  if (!ended.includes(session)) return;
  await game.settings.set(ID, "session", { live: [...live, ...ended], ended: before, earlier });
}

/** Restamps an unsaved actor from another world, whose first game session may have gone by the same id as ours. */
export function leaveOtherWorld(actor: Actor.Implementation): void {
  const restamp = (key: string, value: unknown): unknown =>
    key === "session" && firstSession().some((id) => id === value) ? "elsewhere" : value;
  actor.updateSource({ flags: { [ID]: JSON.parse(JSON.stringify(rawFlags(actor), restamp)) as object } } as never);
}
