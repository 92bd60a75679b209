// Checks that stand in a page's prose with no markup. Only the drawn page is marked, never the stored one.
import type { Roller } from "../../foundry/rollers";
import { readingContext } from "../../play/rolls/reading-context";
import type { Reading } from "../../rules/reading/doubts";
import { findChecks } from "../../rules/reading/finder";
import { readLine } from "../../rules/reading/line";
import { checkLink } from "./link-view";
import { passagesOf, placeOf, select } from "./passages";

/** Puts a link round each check within an element. Marking it again changes nothing, since links are left alone. */
export function markChecks(root: Element): void {
  const context = readingContext([]);
  const range = root.ownerDocument.createRange();
  let withTarget: HTMLElement | undefined;
  let withoutTarget: HTMLElement | undefined;

  for (const passage of passagesOf(root)) {
    // Last first, so that marking a check moves none that is yet to be marked.
    for (const { start, end, target } of findChecks(passage.text, context).reverse()) {
      if (!select(range, passage, start, end)) continue;
      const blank =
        target === undefined ? (withoutTarget ??= checkLink("", false)) : (withTarget ??= checkLink("", true));
      const link = root.ownerDocument.importNode(blank, true);
      link.dataset.printed = "";
      link.firstElementChild?.append(range.extractContents());
      range.insertNode(link);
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
  const end = start + link.textContent.length;
  const found = findChecks(text, context).find((check) => check.start < end && check.end > start);
  return found?.reading ?? readLine(link.textContent, "2d", context);
}
