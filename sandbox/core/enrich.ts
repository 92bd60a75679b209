import { parseRollCommand } from "../chat/roll-commands";
import { Roll } from "../dice/roll";
import { fromUuidSync } from "../documents/uuid";
import { CONFIG } from "./globals";
import { parseHTML, toElement } from "./html";
import { escapeHTML, type Data } from "./utils";

type Replacer = (match: RegExpExecArray) => Promise<HTMLElement | null> | HTMLElement | null;

const LINK = /@UUID\[([^\]]+)](?:{([^}]+)})?/g;
const INLINE_ROLL = /\[\[(\/[a-z]+\s)?(.*?]?)]](?!])(?:{([^}]+)})?/gi;

/** Patterns match within single text nodes, never across elements. */
async function replaceText(root: Node, pattern: RegExp, replacer: Replacer): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (let node of nodes) {
    let consumed = 0;
    for (const match of node.data.matchAll(pattern)) {
      const element = await replacer(match);
      if (!element) continue;
      const matched = node.splitText(match.index - consumed);
      node = matched.splitText(match[0].length);
      matched.replaceWith(element);
      consumed = match.index + match[0].length;
    }
  }
}

function contentLink([, uuid = "", label]: RegExpExecArray): HTMLElement {
  const target = fromUuidSync(uuid);
  const text = escapeHTML(label ?? target?.name ?? uuid);
  return toElement(`<a class="content-link${target ? "" : " broken"}" data-uuid="${escapeHTML(uuid)}">${text}</a>`);
}

/** Text that is not one of core's roll commands, or not a formula, is left for other enrichers. */
async function inlineRoll([, command, formula = "", label]: RegExpExecArray, rollData: Data) {
  if (!command) {
    try {
      return (await Roll.create(formula, rollData).evaluate()).toAnchor({ label });
    } catch {
      return null;
    }
  }
  const parsed = parseRollCommand(command + formula);
  if (!parsed) return null;
  const link = toElement(`<a class="inline-roll"><i class="fa-solid fa-dice-d20" inert></i></a>`);
  Object.assign(link.dataset, { ...parsed, formula: Roll.replaceFormulaData(parsed.formula, rollData) });
  link.append(label ?? parsed.formula);
  return link;
}

async function custom({ id, enricher, onRender }: Data, match: RegExpExecArray, options: Data) {
  const element: HTMLElement | null = await enricher(match, options);
  if (!element || !id || !onRender) return element;
  const wrapper = toElement(`<enriched-content enricher="${escapeHTML(id)}"></enriched-content>`);
  wrapper.append(element);
  return wrapper;
}

export class TextEditor {
  static implementation = TextEditor;

  /** Resolves to a string, so listeners that an enricher attaches are lost. */
  static async enrichHTML(content: string, options: Data = {}): Promise<string> {
    const holder = Object.assign(document.createElement("template"), { innerHTML: content });
    const root = holder.content;
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (options.links !== false) await replaceText(root, LINK, contentLink);
    if (options.rolls !== false) await replaceText(root, INLINE_ROLL, (at) => inlineRoll(at, options.rollData ?? {}));
    for (const config of CONFIG.TextEditor.enrichers) {
      await replaceText(root, config.pattern, (match) => custom(config, match, options));
    }
    return holder.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    } catch {
      return {};
    }
  }
}

/** Rolls each `[[formula]]` in a new message once, so that every client sees the same result. */
export async function rollInline(content: string, rollData: Data): Promise<string> {
  if (!content.includes("[[")) return content;
  const holder = document.createElement("template");
  holder.content.append(parseHTML(content));
  await replaceText(holder.content, INLINE_ROLL, (match) => (match[1] ? null : inlineRoll(match, rollData)));
  return holder.innerHTML;
}

export class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }: Data) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}
