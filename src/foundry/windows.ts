// Foundry 14 can detach a sheet or the chat log into a browser window of its own. A window of ours that opened in the
// main one would then go unseen, and the button that opened it would look dead.
import { focusKeeper } from "./keyboard";

type Application = foundry.applications.api.ApplicationV2.Any;

/** `foundry.applications.detached`, which Foundry 13 and its types lack. */
interface DetachedWindows {
  readonly focused: Window | null;
  readonly windows: ReadonlyMap<string, { window: Window; applications: ReadonlyMap<string, Application> }>;
}

/** The browser windows beside the main one; undefined on Foundry 13. */
export const detachedWindows = () => (foundry.applications as { detached?: DetachedWindows }).detached;

/** The render options that bring an application to the browser window in use; none if it can stay where it is. */
function placementOf(application: Application): object | undefined {
  const detached = detachedWindows();
  const windows = [...(detached?.windows ?? [])];
  const [wanted] = windows.find(([, { window }]) => window === detached?.focused) ?? [];
  const [present, host] =
    windows.find(([, { applications }]) => applications.get(application.id) === application) ?? [];
  // Alone in a browser window, it is where the user put it.
  if (wanted === present || host?.applications.size === 1) return undefined;
  return { window: wanted ? { detached: true, windowId: wanted } : { detached: false } };
}

/**
 * Opens a window or a dialog, or draws it afresh, in the browser window where the user has just clicked or typed.
 * When it closes, the focus goes back there.
 */
export async function openWindow(application: Application): Promise<void> {
  const restoreFocus = focusKeeper(detachedWindows()?.focused?.document ?? document);
  application.addEventListener("close", restoreFocus, { once: true });
  await application.render({ force: true, ...placementOf(application) });
}
