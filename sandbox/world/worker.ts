// The "server": one shared worker for all tabs of a world. It handles one request at a time, so all see one order.
import { userIdOf } from "../content/world";
import { now, setClock, stamp } from "./clock";
import { openDatabase } from "./database";
import type { ToServer, ToTab } from "./protocol";

const opening = openDatabase(self.name);
const tabs = new Map<MessagePort, string>();
let tail: Promise<unknown> = opening;

/** Counts everything sent to all tabs, so that a test can tell when nothing more is happening. */
let revision = 0;

const inTurn = (job: () => unknown) => void (tail = tail.then(job).catch(console.error));
const send = (port: MessagePort, message: ToTab) => port.postMessage(message);
const active = () => [...new Set(tabs.values())];

function broadcast(message: (port: MessagePort) => ToTab): void {
  revision++;
  for (const port of tabs.keys()) send(port, message(port));
}

async function handle(port: MessagePort, request: ToServer): Promise<void> {
  const database = await opening;
  switch (request.kind) {
    case "join": {
      const userId = userIdOf(request.user);
      if (request.user === "gm") setClock(request.time);
      send(port, { kind: "world", sources: database.sources(), userId, active: [...active(), userId], time: now() });
      tabs.set(port, userId);
      broadcast(() => ({ kind: "presence", active: active(), time: now() }));
      // A port does not report closing, but a tab's lock is freed however the tab goes.
      void navigator.locks.request(request.lock, () =>
        inTurn(() => {
          tabs.delete(port);
          broadcast(() => ({ kind: "presence", active: active(), time: now() }));
        }),
      );
      return;
    }
    case "write": {
      const { write, ticket } = request;
      const userId = tabs.get(port);
      if (!userId) return;
      try {
        stamp(write);
        await database.write(userId, write);
        broadcast((to) => ({ kind: "written", write, userId, ticket: to === port ? ticket : undefined }));
      } catch (error) {
        send(port, { kind: "reply", ticket, revision: ++revision, error: (error as Error).message });
      }
      return;
    }
    case "ping":
      return send(port, { kind: "reply", ticket: request.ticket, revision });
    case "reset":
      await database.reset();
      broadcast(() => ({ kind: "reset" }));
      tabs.clear();
  }
}

self.addEventListener("connect", (event) => {
  const port = (event as MessageEvent).ports[0]!;
  port.onmessage = ({ data }: MessageEvent<ToServer>) => inTurn(() => handle(port, data));
});
