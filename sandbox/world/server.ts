import { userIdOf } from "../content/world";
import { now, setClock, stamp } from "./clock";
import type { Database } from "./database";
import type { ToServer, ToTab } from "./protocol";

/** The server's end of one tab's connection. */
export interface Port {
  postMessage(message: ToTab): void;
}

/** The "server" of one world. It handles one request at a time, so all tabs see one order. */
export class WorldServer {
  /** The user at each open tab. */
  readonly #tabs = new Map<Port, string>();
  #tail: Promise<unknown> = Promise.resolve();
  /** Counts everything sent to all tabs, so that a test can tell when nothing more is happening. */
  #revision = 0;

  constructor(readonly opening: Promise<Database>) {}

  receive(port: Port, request: ToServer): void {
    this.#inTurn(async () => this.#handle(await this.opening, port, request));
  }

  leave(port: Port): void {
    this.#inTurn(() => {
      this.#tabs.delete(port);
      this.#announcePresence();
    });
  }

  #inTurn(job: () => unknown): void {
    this.#tail = this.#tail.then(job).catch(console.error);
  }

  get #active(): string[] {
    return [...new Set(this.#tabs.values())];
  }

  #broadcast(message: (port: Port) => ToTab): void {
    this.#revision++;
    for (const port of this.#tabs.keys()) port.postMessage(message(port));
  }

  #announcePresence(): void {
    this.#broadcast(() => ({ kind: "presence", active: this.#active, time: now() }));
  }

  async #handle(database: Database, port: Port, request: ToServer): Promise<void> {
    switch (request.kind) {
      case "join": {
        const userId = userIdOf(request.user);
        if (request.user === "gm") setClock(request.time);
        this.#tabs.set(port, userId);
        port.postMessage({ kind: "world", sources: database.sources(), userId, active: this.#active, time: now() });
        return this.#announcePresence();
      }
      case "write": {
        const { write, ticket } = request;
        const userId = this.#tabs.get(port);
        if (!userId) return;
        try {
          stamp(write);
          await database.write(userId, write);
          this.#broadcast((to) => ({ kind: "written", write, userId, ticket: to === port ? ticket : undefined }));
        } catch (error) {
          port.postMessage({ kind: "reply", ticket, revision: ++this.#revision, error: (error as Error).message });
        }
        return;
      }
      case "ping":
        return port.postMessage({ kind: "reply", ticket: request.ticket, revision: this.#revision });
      case "reset":
        await database.reset();
        this.#broadcast(() => ({ kind: "reset" }));
        this.#tabs.clear();
    }
  }
}
