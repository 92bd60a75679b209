// Checks that stand in a page's prose with no markup. Only the drawn page is marked, never the stored one.
import type { Roller } from "../../foundry/rollers";
import { readingContext } from "../../play/rolls/reading-context";
import type { Reading } from "../../rules/reading/doubts";
import { findChecks } from "../../rules/reading/finder";
import { readLine } from "../../rules/reading/line";
import { checkLink } from "./link-view";
import { linesOf, passagesOf, placeOf, select } from "./passages";

/** "(1D minutes, EDU)" is left out of a card's title: the card shows it anyway, and going faster would make it untrue. */
const TIME_IN_BRACKETS = /\s*\([^()]*\d[^()]*\)$/;

/** Puts a link round each check within some nodes. Marking them again changes nothing, since links are left alone. */
export function markChecks(nodes: readonly Node[]): void {
  const context = readingContext([]);
  const range = document.createRange();
  let withTarget: HTMLElement | undefined;
  let withoutTarget: HTMLElement | undefined;

  for (const passage of passagesOf(nodes)) {
    // Last first, so that marking a check moves none that is yet to be marked.
    for (const { start, end, target } of findChecks(passage.text, context).reverse()) {
      const blank =
        target === undefined ? (withoutTarget ??= checkLink("", false)) : (withTarget ??= checkLink("", true));
      const lines = linesOf(passage, start, end);
      for (const line of lines) {
        const link = document.importNode(blank, true);
        const wording = link.firstElementChild!;
        // A check over several paragraphs has its dice in the first, and the ways to ask for it in the last.
        if (line !== lines[0]) wording.replaceChildren();
        if (line !== lines.at(-1)) link.replaceChildren(wording);
        link.dataset.printed = passage.text.slice(start, end);
        select(range, line, start, end);
        wording.append(range.extractContents());
        range.insertNode(link);
      }
    }
  }
}

/**
 * The check of a marked link. It is found again in its passage, so that it follows the rollers' own skills, the ruleset
 * of the moment, and words after it such as "DM-2 if it is dark".
 */
export function readPrinted(link: HTMLElement, rollers: readonly Roller[]): Reading {
  const context = readingContext(rollers);
  const { text, start } = placeOf(link);
  const found = findChecks(text, context).find((check) => check.start <= start && start < check.end);
  const { line, doubts } = found?.reading ?? readLine(link.dataset.printed ?? "", "2d", context);
  return { line: { ...line, label: line.label.replace(TIME_IN_BRACKETS, "") }, doubts };
}
