import type { WriteRecord } from "../controls-api";
import { track } from "../core/activity";
import { cleanHTML } from "../core/html";
import { profile } from "../core/profile";
import { synchronise } from "../core/time";
import { asJSON, randomID } from "../core/utils";
import { Lane } from "./lane";
import type { ToServer, ToTab, Write } from "./protocol";

interface Receiver {
  written(write: Write, userId: string): void;
  presence(active: string[]): void;
}

export const lanes = { writes: new Lane(), deliveries: new Lane() };
export const writeLog: WriteRecord[] = [];
export const refusals = { left: 0, type: undefined as string | undefined };

const { port } = new SharedWorker("scripts/worker.js", { type: "module", name: profile.system });
const waiting = new Map<number, { resolve(revision: number): void; reject(error: Error): void }>();
let lastTicket = 0;

export const send = (message: ToServer) => port.postMessage(message);

function request(message: (ticket: number) => ToServer, delayed: boolean): Promise<number> {
  const ticket = ++lastTicket;
  lanes.writes.pass(() => send(message(ticket)), delayed);
  return new Promise<number>((resolve, reject) => waiting.set(ticket, { resolve, reject })).finally(() =>
    waiting.delete(ticket),
  );
}

/** Resolves to the world's revision, once everything sent or delivered before it has arrived. */
export const ping = () => request((ticket) => ({ kind: "ping", ticket }), false);

/** Resolves once the server has accepted the write and this tab has applied it. */
export async function write(original: Write): Promise<void> {
  const sent = asJSON(original);
  // The server's job, done here because a worker has no HTML parser.
  for (const item of sent.type === "ChatMessage" ? sent.items : []) {
    for (const field of ["content", "flavor"]) if (item[field]) item[field] = cleanHTML(item[field]);
  }
  const type = sent.delta ? "Actor" : sent.type;
  const refused = refusals.left > 0 && (refusals.type ?? type) === type;
  writeLog.push({ action: sent.action, type, items: sent.items, refused });
  if (refused) refusals.left--;
  await track(refused ? ping() : request((ticket) => ({ kind: "write", ticket, write: sent }), true));
  if (refused) throw new Error(`The server refused to ${sent.action} a ${type}.`);
}

function receive(message: ToTab, receiver: Receiver): void {
  if (message.kind === "presence") receiver.presence(message.active);
  else if (message.kind === "reset") location.reload();
  else if (message.kind === "written") {
    // Whoever awaits the write goes on only after this function has returned.
    if (message.ticket) waiting.get(message.ticket)?.resolve(0);
    receiver.written(message.write, message.userId);
  } else if (message.kind === "reply") {
    if (message.error) waiting.get(message.ticket)?.reject(new Error(message.error));
    else waiting.get(message.ticket)?.resolve(message.revision);
  }
}

/** Joins the world. Deliveries are held until the caller has built its documents and releases them. */
export function connect(receiver: Receiver) {
  lanes.deliveries.hold();
  return new Promise<Extract<ToTab, { kind: "world" }>>((resolve) => {
    port.onmessage = ({ data }: MessageEvent<ToTab>) => {
      if ("time" in data) synchronise(data.time);
      if (data.kind === "world") resolve(data);
      else lanes.deliveries.pass(() => receive(data, receiver), data.kind === "written");
    };
    const lock = randomID();
    void navigator.locks.request(
      lock,
      () => new Promise(() => send({ kind: "join", user: profile.user, lock, time: Date.now() })),
    );
  });
}
