import { expect, test } from "vitest";
import { Refusal } from "../rules/refusal";
import { wholeNumber } from "./fields";

test.each([
  ["", undefined],
  [" 2 ", 2],
  ["+2", 2],
  ["-0", 0],
  ["–2", -2],
  ["− 2", -2],
  ["DM–2", -2],
  ["dm + 1", 1],
  ["(—3 DM)", -3],
  ["8+", 8],
  ["－２", -2],
])("a number field reads %j as %s", (text, value) => {
  expect(wholeNumber(text)).toBe(value);
});

test.each(["1.5", "1 2", "1e3", "0x10", "2-", "-8+", "--2", "DM", "2D", "10000"])(
  "a number field refuses %j",
  (text) => {
    expect(() => wholeNumber(text)).toThrow(Refusal);
  },
);
