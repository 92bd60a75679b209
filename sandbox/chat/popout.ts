import { ApplicationV2 } from "../apps/application";
import { toElement } from "../core/html";
import type { Data } from "../core/utils";

/** The chat log in a window of its own, which Foundry 14 can detach. The sidebar's log fills it. */
export class ChatLogPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "chat-popout",
    window: { title: "Chat" },
    position: { width: 340, height: 600, left: 0 },
  };

  readonly log = toElement(`<ol class="chat-log themed theme-light"></ol>`);

  override async _renderHTML(): Promise<HTMLElement> {
    return this.log;
  }

  override _replaceHTML(log: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(log);
  }
}
