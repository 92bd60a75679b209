import { expect, test } from "vitest";
import { mergeDms } from "./amendment";

/** "1a -2b" is +1 for "a" and −2 for "b". */
const dms = (text) => text.split(" ").flatMap((dm) => (dm ? { value: parseInt(dm), label: dm.at(-1) } : []));

test.each([
  ["nobody else has amended", "1a 2b", "3a 2b", "1a 2b", "3a 2b"],
  ["nothing was typed", "1a", "1a", "2a 1b", "2a 1b"],
  ["each adds a DM", "1a", "1a 2b", "1a 3c", "1a 3c 2b"],
  ["both add the same DM", "1a", "1a 2b", "1a 2b", "1a 2b"],
  ["one removes and one adds", "1a 2b", "2b", "1a 2b 3c", "2b 3c"],
  ["both edit one DM", "1a 2b", "3a 2b", "4a 2b", "2b 3a"],
  ["one of two like DMs is removed", "1a 1a", "1a", "1a 1a 2b", "1a 2b"],
])("amendments merge when %s", (_, shown, typed, current, merged) => {
  expect(mergeDms(dms(shown), dms(typed), dms(current))).toEqual(dms(merged));
});
