import { applyModeTo, modeIn } from "../chat/modes";
import { renderMessage } from "../chat/render";
import { rollInline } from "../core/enrich";
import { canvas, game, ui } from "../core/globals";
import { v14 } from "../core/profile";
import { deprecated } from "../core/strict";
import type { Data } from "../core/utils";
import { Roll } from "../dice/roll";
import type { Actor } from "./actor";
import { Document } from "./document";
import type { User } from "./user";

const NOBODY = { scene: null, actor: null, token: null };

function storedRoll(roll: unknown): string {
  const json = typeof roll === "string" ? roll : JSON.stringify(roll);
  if (!JSON.parse(json).evaluated) throw new Error("Roll objects added to ChatMessage documents must be evaluated");
  return json;
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  static override fields(): Data {
    return {
      ...super.fields(),
      type: "base",
      system: {},
      style: 0,
      author: game.user.id,
      timestamp: Date.now(),
      flavor: "",
      content: "",
      speaker: { ...NOBODY },
      whisper: [],
      blind: false,
      rolls: [],
      sound: null,
      emote: false,
      _stats: { createdTime: null },
    };
  }

  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare speaker: Data;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  get author(): User | null {
    return game.users.get(this._source.author) ?? null;
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get alias(): string {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name || "";
  }

  /** A whispered roll appears for everyone, if only as a placeholder. */
  override get visible(): boolean {
    return this.isRoll || this.isAuthor || this.#addressedToMe;
  }

  get isContentVisible(): boolean {
    return this.isRoll ? this.#addressedToMe || (this.isAuthor && !this.blind) : this.visible;
  }

  get #addressedToMe(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.user.id);
  }

  /** Even the author's client holds only revived rolls. One that cannot be revived is dropped. */
  override prepareData(): void {
    this.rolls = this._source.rolls.flatMap((json: string) => {
      try {
        return [Roll.fromJSON(json)];
      } catch (error) {
        console.error(error);
        return [];
      }
    });
  }

  getRollData(): Data {
    return (this.speakerActor ?? this.author?.character)?.getRollData() ?? {};
  }
  renderHTML(): Promise<HTMLElement> {
    return renderMessage(this);
  }

  /** The stand-in's own name for what each version calls something else. */
  setMode(mode?: string): this {
    this.updateSource(applyModeTo({ whisper: this.whisper }, mode));
    return this;
  }

  applyMode = v14 ? (mode?: string) => void this.setMode(mode) : undefined;

  applyRollMode(mode: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, mode));
  }

  /** No mode is applied unless one is given. */
  override async _preCreate(options: Data): Promise<void> {
    if (this.content.includes("[[")) this.updateSource({ content: await rollInline(this.content, this.getRollData()) });
    const mode = modeIn(options);
    if (mode) this.setMode(mode);
  }

  override _onCreate(): void {
    void ui.chat.postOne(this, { notify: true });
  }

  override _onUpdate(options: Data): void {
    super._onUpdate(options);
    void ui.chat.updateMessage(this);
  }

  override _onDelete(): void {
    void ui.chat.deleteMessage(this.id);
  }

  static override toStored(data: Data): Data {
    if ((data.type ?? "base") !== "base") throw new Error(`"${data.type}" is not a valid type for a ChatMessage`);
    const idOf = (user: any) => user?.id ?? user;
    return super.toStored({
      ...data,
      author: idOf(data.author),
      whisper: data.whisper?.map(idOf),
      rolls: data.rolls?.map(storedRoll),
      content: data.content?.toString(),
      flavor: data.flavor?.toString(),
    });
  }

  static applyMode = v14 ? applyModeTo : undefined;

  static applyRollMode(data: Data, mode: string): Data {
    if (v14) deprecated("ChatMessage.applyRollMode", "ChatMessage.applyMode");
    return applyModeTo(data, v14 ? mode?.replace(/roll$/, "") : mode);
  }

  /** Given only a world actor, it names the actor but points at one of its tokens on the canvas, linked or not. */
  static getSpeaker({ actor, token, alias }: Data = {}): Data {
    token ??= actor?.token;
    if (!token && actor) {
      alias ||= actor.name;
      const placed: Data[] = actor.getActiveTokens();
      token = placed.find(({ controlled }) => controlled) ?? placed[0];
    }
    if (!actor) token ??= canvas.tokens?.controlled[0];
    token = token?.document ?? token;
    if (token)
      return { scene: token.parent.id, token: token.id, actor: token.actor?.id ?? null, alias: alias || token.name };
    actor ??= game.user.character;
    return {
      ...NOBODY,
      scene: canvas.scene?.id ?? null,
      actor: actor?.id ?? null,
      alias: alias || (actor ?? game.user).name,
    };
  }

  static getSpeakerActor(speaker?: Data): Actor | null {
    const token = game.scenes.get(speaker?.scene)?.getEmbeddedDocument("Token", speaker?.token);
    return token?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      ["gm", "dm"].includes(wanted) ? user.isGM : user.name.toLowerCase() === wanted,
    );
  }
}
