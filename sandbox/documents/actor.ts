import { Collection } from "../core/collection";
import { canvas, CONFIG, game } from "../core/globals";
import { notImitated } from "../core/strict";
import type { Data } from "../core/utils";
import { allTokens } from "./collections";
import { Document } from "./document";
import type { TokenDocument } from "./scene";

export class Item extends Document {
  static override documentName = "Item";

  static override fields(): Data {
    return { ...super.fields(), name: "", type: "", system: {} };
  }

  declare type: string;
  declare system: Data;

  get actor(): Actor | null {
    return this.parent;
  }

  protected override addressed(): never {
    return notImitated("changing an item");
  }
}

export class Actor extends Document {
  static override documentName = "Actor";

  static get TYPES(): string[] {
    return ["base", ...Object.keys(game.system.documentTypes.Actor)];
  }

  static override fields(): Data {
    const prototypeToken = { name: "", actorLink: false };
    return {
      ...super.fields(),
      name: "",
      type: "character",
      img: "",
      system: {},
      items: [],
      ownership: {},
      prototypeToken,
    };
  }

  declare type: string;
  declare system: Data;
  declare items: Collection<Item>;
  declare prototypeToken: Data;
  #sheet: Data | undefined;

  /** A synthetic actor belongs to an unlinked token, and has the same `id` as its base actor. */
  get token(): TokenDocument | null {
    return this.parent;
  }
  get isToken(): boolean {
    return this.parent !== null;
  }
  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get itemTypes(): Record<string, Item[]> {
    const types: string[] = game.system.itemTypes;
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get sheet(): Data {
    return (this.#sheet ??= new (CONFIG.Actor.sheetClassOf(this))({ document: this }));
  }

  override prepareData(): void {
    this.prototypeToken.name ||= this.name;
    this.items = new Collection(this._source.items.map((item: Data) => [item._id, new Item(item, { parent: this })]));
  }

  override getEmbeddedDocument(type: string, id: string) {
    return type === "Item" ? this.items.get(id) : undefined;
  }

  /** The live object, not a copy. */
  getRollData(): Data {
    return this.system;
  }

  async getTokenDocument(data: Data = {}): Promise<TokenDocument> {
    return new CONFIG.Token.documentClass({ ...this.prototypeToken, actorId: this.id, ...data });
  }

  getActiveTokens(linked = false, asDocuments = false): any[] {
    if (!canvas.ready) return [];
    const tokens: TokenDocument[] = this.token
      ? [this.token]
      : allTokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
    return tokens.filter((token) => token.object).map((token) => (asDocuments ? token : token.object));
  }

  protected override addressed(changes: Data) {
    return this.token
      ? { type: "Token", items: [{ _id: this.token.id, ...changes }], delta: true }
      : super.addressed(changes);
  }

  override _onUpdate(options: Data): void {
    super._onUpdate(options);
    if (this.token) return;
    for (const token of allTokens.filter(({ actorId, actorLink }) => actorId === this.id && !actorLink)) {
      token.reset();
      token.actor._onUpdate(options);
    }
  }
}
