// Runs the server in one shared worker for all tabs of a world. The worker's name is the world's game system.
import { openDatabase } from "./database";
import type { ToServer } from "./protocol";
import { WorldServer } from "./server";
import { openStorage } from "./storage";

const server = new WorldServer(openStorage(self.name).then((storage) => openDatabase(self.name, storage)));

self.addEventListener("connect", (event) => {
  const port = (event as MessageEvent).ports[0]!;
  port.onmessage = ({ data }: MessageEvent<ToServer>) => {
    server.receive(port, data);
    // A port does not report closing, but a tab's lock is freed however the tab goes.
    if (data.kind === "join") void navigator.locks.request(data.lock, () => server.leave(port));
  };
});
