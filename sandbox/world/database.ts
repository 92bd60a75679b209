import { newWorld } from "../content/world";
import type { Data } from "../core/utils";
import { applyChanges } from "./changes";
import { may } from "./permissions";
import type { Sources, Write } from "./protocol";
import type { Row, RowStorage } from "./storage";

export type Database = Awaited<ReturnType<typeof openDatabase>>;

/** The server's copy of a world. As in Foundry, a world belongs to one game system. */
export async function openDatabase(system: string, storage: RowStorage) {
  const rows = new Map<string, Row>();
  const keyOf = (type: string, id: string) => `${type}.${id}`;
  const find = (type: string, id: string) => rows.get(keyOf(type, id));
  let order = 0;

  function hold(row: Row): Row {
    rows.set(keyOf(row.type, row.source._id), row);
    order = Math.max(order, row.order);
    return row;
  }

  async function reset(): Promise<void> {
    if (rows.size > 0) await storage.clear();
    rows.clear();
    const fresh = Object.entries(newWorld(system));
    await storage.save(fresh.flatMap(([type, all]) => all.map((source) => hold({ type, source, order: order + 1 }))));
  }

  function check(user: Data, { action, type, overwrite }: Write, item: Data): void {
    const stored = find(type, item._id)?.source;
    if (action === "create" && stored && !overwrite) throw new Error(`${type} "${item._id}" already exists.`);
    if (action !== "create" && !stored) throw new Error(`${type} "${item._id}" does not exist.`);
    if (!may(user, action, type, stored ?? item, (id) => find("Actor", id)?.source, item)) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${item._id}]`);
    }
  }

  (await storage.load()).forEach(hold);
  if (rows.size === 0) await reset();

  return {
    reset,
    sources(): Sources {
      const sources: Sources = {};
      for (const { type, source } of rows.values()) (sources[type] ??= []).push(source);
      return sources;
    },
    async write(userId: string, write: Write): Promise<void> {
      const { action, type, items, delta } = write;
      for (const item of items) check(find("User", userId)!.source, write, item);
      const touched = items.map(({ _id, ...changes }) => {
        if (action === "create") return hold({ type, source: { _id, ...changes }, order: order + 1 });
        const row = find(type, _id)!;
        if (action === "delete") rows.delete(keyOf(type, _id));
        else applyChanges(row.source, delta ? { delta: changes } : changes);
        return row;
      });
      await (action === "delete" ? storage.remove(touched) : storage.save(touched));
    },
  };
}
