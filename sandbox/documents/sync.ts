import { Collection } from "../core/collection";
import { game } from "../core/globals";
import { Hooks } from "../core/hooks";
import { receiveSetting } from "../core/settings";
import type { Data } from "../core/utils";
import { applyChanges } from "../world/changes";
import type { Sources, Write } from "../world/protocol";
import { collectionOf, COLLECTIONS, getDocumentClass } from "./collections";
import { decode } from "./operators";
import { Scenes } from "./scene";
import { Users } from "./user";

const SPECIAL_COLLECTIONS: Data = { User: Users, Scene: Scenes };

function add(type: string, source: Data) {
  const parent = type === "Token" ? game.scenes.get(source.sceneId) : null;
  const created = new (getDocumentClass(type))(source, { parent });
  collectionOf(type)!.set(created.id, created);
  return created;
}

/** Builds this client's copies of the stored documents of the given types. */
export function buildDocuments(sources: Sources, types: string[]): void {
  for (const type of types) {
    const name = (COLLECTIONS as Data)[type];
    if (name) (game as Data)[name] = new (SPECIAL_COLLECTIONS[type] ?? Collection)();
    const hasParent = ({ sceneId }: Data) => type !== "Token" || game.scenes.has(sceneId);
    for (const source of sources[type]?.filter(hasParent) ?? []) add(type, source);
  }
}

/** Applies a write that the server has accepted. Its hooks run on every client. */
export function written({ action, type, items, options, delta }: Write, userId: string): void {
  for (const item of items) {
    if (type === "Setting") receiveSetting(item, userId);
    else if (action === "create") {
      const created = add(type, item);
      if (options.seeding) continue;
      created._onCreate();
      Hooks.callAll(`create${type}`, created, options, userId);
    } else if (action === "update") {
      const stored = collectionOf(type)!.get(item._id);
      const { _id, ...changes } = item;
      applyChanges(stored._source, delta ? { delta: changes } : changes);
      stored.reset();
      const updated = delta ? stored.actor : stored;
      if (!updated) continue;
      updated._onUpdate(options, changes);
      Hooks.callAll(`update${updated.documentName}`, updated, { ...decode(changes), _id: updated.id }, options, userId);
    } else {
      const deleted = collectionOf(type)!.get(item._id);
      if (!deleted) continue;
      collectionOf(type)!.delete(item._id);
      deleted._onDelete();
      Hooks.callAll(`delete${type}`, deleted, options, userId);
    }
  }
}

export function presence(active: string[]): void {
  for (const user of game.users) {
    if (user.active === active.includes(user.id)) continue;
    user.active = !user.active;
    if (game.ready) Hooks.callAll("userConnected", user, user.active);
  }
}
