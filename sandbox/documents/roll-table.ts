import { currentMode, MODE_OPTION, modeIn } from "../chat/modes";
import { Collection } from "../core/collection";
import { notImitated } from "../core/strict";
import { escapeHTML, type Data } from "../core/utils";
import { Roll } from "../dice/roll";
import { ChatMessage } from "./chat-message";
import { Document } from "./document";

/** A TableResult's fields since Foundry 13, which replaced `text` with a plain `name` and an HTML `description`. */
const RESULT_FIELDS = { type: "text", name: "", description: "", img: null, weight: 1, range: [], drawn: false };

function resultSource(result: Data): Data {
  const unknown = Object.keys(result).find((key) => !(key in RESULT_FIELDS));
  return unknown ? notImitated(`the field "${unknown}" of a TableResult`) : { ...RESULT_FIELDS, ...result };
}

export class RollTable extends Document {
  static override documentName = "RollTable";

  static override fields(): Data {
    const drawing = { formula: "", results: [], replacement: true, displayRoll: true };
    return { ...super.fields(), ...drawing, name: "", img: "", description: "", ownership: {} };
  }

  declare formula: string;
  declare results: Collection<Data>;

  override prepareData(): void {
    const results: Data[] = this._source.results;
    this.results = new Collection(results.map((result, at) => [`${at}`, resultSource(result)]));
  }

  async roll({ roll = Roll.create(this.formula) }: Data = {}): Promise<{ roll: Roll; results: Data[] }> {
    const rolled = await roll.reroll();
    return {
      roll: rolled,
      results: this.results.filter(({ range }) => range[0] <= rolled.total && rolled.total <= range[1]),
    };
  }

  async draw({ displayChat = true, ...options }: Data = {}): Promise<{ roll: Roll; results: Data[] }> {
    const { roll, results } = await this.roll(options);
    if (!displayChat) return { roll, results };
    const rows = results.map(({ name, description }) => `<li><strong>${escapeHTML(name)}</strong> ${description}</li>`);
    const content = `<div class="table-draw">${await roll.render()}<ul class="table-results">${rows.join("")}</ul></div>`;
    const flavor = `Draws a result from the ${escapeHTML(this.name)} table`;
    const data = {
      flavor,
      content,
      speaker: ChatMessage.getSpeaker(),
      rolls: [roll],
      flags: { core: { RollTable: this.id } },
    };
    await ChatMessage.create(data, { [MODE_OPTION]: modeIn(options) ?? currentMode() });
    return { roll, results };
  }
}
