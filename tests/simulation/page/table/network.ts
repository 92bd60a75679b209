// The stand-in's own server, in memory, with sockets whose delays come from the seed.
import { openDatabase } from "../../../../sandbox/world/database";
import type { ToServer, ToTab, Write } from "../../../../sandbox/world/protocol";
import { WorldServer } from "../../../../sandbox/world/server";
import type { Clock } from "./clock";
import type { Random } from "./random";

const NO_STORAGE = { load: async () => [], save: async () => {}, remove: async () => {}, clear: async () => {} };

/** A write that the server has accepted. */
export interface Accepted {
  /** The name of the seat that sent it. */
  from: string;
  write: Write;
  json: string;
}

/** A tab's end of its connection. Messages cross as JSON, since each frame has an `Object` of its own. */
export interface Socket {
  send(json: string): void;
  /** What has been sent still arrives. */
  close(): void;
}

export class Network {
  readonly #server: WorldServer;
  #accepted: Accepted[] = [];

  constructor(
    readonly clock: Clock,
    readonly random: Random,
  ) {
    // The server runs in this page, and reads its clock and its random numbers.
    Date.now = () => clock.now;
    Math.random = () => random.next();
    this.#server = new WorldServer(openDatabase("plain", NO_STORAGE));
  }

  /** The writes accepted since the last call, in the server's order. */
  takeAccepted(): Accepted[] {
    return this.#accepted.splice(0);
  }

  /** One direction of a socket: usually quick, now and then slow, and never out of order. */
  #lane(): (arrive: () => void) => void {
    let last = 0;
    return (arrive) => {
      const delay = this.random.between(1, this.random.chance(0.2) ? 60 : 10);
      this.clock.at((last = Math.max(last, this.clock.now + delay)), arrive);
    };
  }

  connect(from: string, receive: (json: string) => void): Socket {
    const [up, down] = [this.#lane(), this.#lane()];
    const port = {
      postMessage: (message: ToTab) => {
        const json = JSON.stringify(message);
        if (message.kind === "written" && message.ticket) this.#accepted.push({ from, json, ...JSON.parse(json) });
        // Joining takes no time, since the clock stands still while a page loads.
        if (message.kind === "world") receive(json);
        else down(() => receive(json));
      },
    };
    return {
      send: (json) => {
        const request: ToServer = JSON.parse(json);
        if (request.kind === "join") this.#server.receive(port, request);
        else up(() => this.#server.receive(port, request));
      },
      close: () => up(() => this.#server.leave(port)),
    };
  }
}
