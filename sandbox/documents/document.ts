import { game } from "../core/globals";
import { Hooks } from "../core/hooks";
import { either, v14 } from "../core/profile";
import { notImitated } from "../core/strict";
import { asJSON, deepClone, expandObject, getProperty, isEmpty, randomID, type Data } from "../core/utils";
import { applyChanges, difference } from "../world/changes";
import { write } from "../world/connection";
import { levelOf, LEVELS, may } from "../world/permissions";
import type { Write } from "../world/protocol";
import { collectionOf, getDocumentClass } from "./collections";
import { encode, ForcedDeletion } from "./operators";

const findActor = (id: string) => game.actors.get(id)?._source;

function checkScope(scope: string): void {
  if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

/** Subclasses `declare` their fields, since a field's initialiser would run after this constructor and erase it. */
export class Document {
  static documentName = "";

  /** Every field of this type, with its default. */
  static fields(): Data {
    return { _id: null, flags: {} };
  }

  static get implementation() {
    return getDocumentClass(this.documentName);
  }

  declare name: string;
  declare flags: Data;
  _source: Data;
  /** Open windows that are redrawn when this document changes. */
  readonly apps: Data = {};
  readonly parent: any;
  /** There are no compendiums here. */
  readonly pack: string | null = null;

  constructor(data: Data = {}, { parent = null }: Data = {}) {
    this.parent = parent;
    this._source = applyChanges(this.#class.fields(), this.#class.toStored(expandObject(data)));
    this.reset();
  }

  get #class() {
    return this.constructor as typeof Document;
  }
  get id(): string {
    return this._source._id;
  }
  get documentName(): string {
    return this.#class.documentName;
  }
  get uuid(): string {
    return `${this.parent ? `${this.parent.uuid}.` : ""}${this.documentName}.${this.id}`;
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  /** Builds the live fields from the source. Edits to them are neither saved nor sent, and are lost here. */
  reset(): void {
    for (const [key, value] of Object.entries(this._source)) {
      if (!(key in this.#class.prototype)) (this as Data)[key] = deepClone(value);
    }
    this.prepareData();
  }

  prepareData(): void {}

  getEmbeddedDocument(_type: string, _id: string): unknown {
    return undefined;
  }
  toObject(): Data {
    return deepClone(this._source);
  }
  toJSON(): Data {
    return this.toObject();
  }

  testUserPermission(user: Data, level: keyof typeof LEVELS | number): boolean {
    const needed = typeof level === "string" ? LEVELS[level] : level;
    return user.isGM || levelOf(user.id, this.documentName, this._source, findActor) >= needed;
  }

  /** The same rule as the server's. */
  canUserModify(user: Document, action: Write["action"], changes: Data = {}): boolean {
    return may(user._source, action, this.documentName, this._source, findActor, changes);
  }

  getFlag(scope: string, key: string): any {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string) {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(v14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  #changesFrom(data: Data, { diff = true, recursive = true }: Data): Data {
    const { _id, ...stored } = this.#class.toStored(encode(expandObject(data)));
    const whole = Object.entries(stored).map(([key, value]) => [`==${key}`, value]);
    const changes = recursive ? stored : Object.fromEntries(whole);
    return diff ? difference(this._source, changes) : changes;
  }

  updateSource(data: Data = {}, options: Data = {}): Data {
    const changes = this.#changesFrom(data, options);
    applyChanges(this._source, changes);
    this.reset();
    return changes;
  }

  async update(data: Data = {}, options: Data = {}): Promise<this | undefined> {
    if (!this.id) throw new Error(`An unsaved ${this.documentName} cannot be updated`);
    return (await Document.#updateAll([[this, data]], options))[0];
  }

  /** One write. Each update is compared with this client's copy, which changes only once the server has replied. */
  static async #updateAll<D extends Document>(updates: [D, Data][], given: Data): Promise<D[]> {
    const options = { diff: true, recursive: true, render: true, ...given };
    const sent = updates.flatMap(([stored, data]) => {
      const changed = expandObject({ ...data, _id: stored.id });
      if (!Hooks.call(`preUpdate${stored.documentName}`, stored, changed, options, game.user.id)) return [];
      const changes = stored.#changesFrom(changed, options);
      return isEmpty(changes) ? [] : [{ stored, address: stored.addressed(changes) }];
    });
    const items = sent.flatMap(({ address }) => address.items);
    if (sent[0]) await write({ action: "update", options, ...sent[0].address, items });
    return sent.map(({ stored }) => stored);
  }

  /** Finds documents by `_id`, so it reaches an unlinked token's actor only with that token as `parent`. */
  static async updateDocuments(updates: Data[] = [], { parent, ...options }: Data = {}): Promise<any[]> {
    const type = this.documentName;
    const pairs = updates.map((data): [Document, Data] => {
      const stored = parent ? parent.getEmbeddedDocument(type, data._id) : collectionOf(type)!.get(data._id);
      if (!stored) throw new Error(`${type} "${data._id}" does not exist.`);
      return [stored, data];
    });
    return Document.#updateAll(pairs, options);
  }

  protected addressed(changes: Data): Pick<Write, "type" | "items" | "delta"> {
    return { type: this.documentName, items: [{ _id: this.id, ...changes }] };
  }

  async delete(options: Data = {}) {
    return (await this.#class.deleteDocuments([this.id], options))[0];
  }

  async _preCreate(_options: Data, _given: Data): Promise<void> {}
  _onCreate(): void {}

  _onUpdate(options: Data, _changes?: Data): void {
    if (options.render !== false) for (const app of Object.values(this.apps)) void app.render(false);
  }

  _onDelete(): void {
    for (const app of Object.values(this.apps)) void app.close();
  }

  /** Plain JSON, as the database holds it: class instances lose their class. */
  static toStored(data: Data): Data {
    const fields = this.fields();
    const unknown = Object.keys(data).find((key) => !(key.replace(/^[-=]=/, "") in fields));
    return unknown ? notImitated(`the field "${unknown}" of a ${this.documentName}`) : asJSON(data);
  }

  static async create(data: Data, options: Data = {}): Promise<any> {
    return Array.isArray(data) ? this.createDocuments(data, options) : (await this.createDocuments([data], options))[0];
  }

  static async createDocuments(all: Data[], { parent, ...options }: Data = {}): Promise<any[]> {
    const type = this.documentName;
    const items: Data[] = [];
    for (const given of all) {
      const data = given instanceof Document ? given.toObject() : given;
      const draft: Document = new this.implementation({ ...data, _id: options.keepId ? data._id : null }, { parent });
      await draft._preCreate(options, data);
      if (!Hooks.call(`preCreate${type}`, draft, data, options, game.user.id)) continue;
      if (draft.id && !/^[a-z0-9]{16}$/i.test(draft.id)) throw new Error("An _id must be 16 letters or digits");
      items.push({ ...draft._source, _id: draft.id ?? randomID() });
    }
    if (items.length > 0) await write({ action: "create", type, items, options, overwrite: either(false, true) });
    return items.map(({ _id }) => collectionOf(type)!.get(_id));
  }

  static async deleteDocuments(ids: string[] = [], options: Data = {}): Promise<any[]> {
    const type = this.documentName;
    const collection = collectionOf(type)!;
    const doomed = (options.deleteAll ? [...collection.keys()] : ids).flatMap((id) => {
      if (!collection.has(id)) throw new Error(`${type} "${id}" does not exist.`);
      return Hooks.call(`preDelete${type}`, collection.get(id), options, game.user.id) ? [collection.get(id)] : [];
    });
    if (doomed.length > 0)
      await write({ action: "delete", type, items: doomed.map(({ id }) => ({ _id: id })), options });
    return doomed;
  }
}
