import { expect, test } from "vitest";
import { Tally } from "./kinds";

/** "0 Ada" is Ada's answer to the first task, and "0 A/Rat" that of an unlinked token of Rat. */
function claim(text) {
  const [task, roller, base] = text.split(/[ /]/);
  return { task: Number(task), roller, base };
}

function tallied(kind, answers) {
  const tally = new Tally(kind);
  return { tally, counted: answers.filter((answer) => tally.add(claim(answer))) };
}

test.each([
  [undefined, ["0 Ada", "0 Bram", "0 Ada"], ["0 Ada", "0 Bram"]],
  [undefined, ["0 A/Rat", "0 B/Rat", "0 Rat"], ["0 A/Rat", "0 B/Rat"]],
  [undefined, ["1 Ada", "1 Bram"], ["1 Ada", "1 Bram"]],
  [undefined, ["0 Rat", "0 A/Rat"], ["0 Rat"]],
  ["opposed", ["0 Ada", "1 Ada", "1 Bram", "1 Cleo"], ["0 Ada", "1 Bram", "1 Cleo"]],
  ["together", ["0 Bram", "1 Bram", "1 Ada", "1 Cleo", "0 Cleo"], ["0 Bram", "1 Ada", "0 Cleo"]],
  ["steps", ["0 Ada", "0 Bram", "1 Ada", "1 Bram"], ["0 Ada", "1 Ada"]],
])("in a request of kind %s, of %j there count %j", (kind, answers, counted) => {
  expect(tallied(kind, answers).counted).toEqual(counted);
});

test.each([
  ["steps", [], [true, false]],
  ["steps", ["0 Ada"], [false, true]],
  ["steps", ["1 Bram"], [true, false]],
  ["together", ["0 Bram"], [true, true]],
  ["together", ["1 Ada"], [false, false]],
  ["opposed", ["1 Ada"], [true, true]],
])("in a request of kind %s, after %j, the two tasks are open: %j", (kind, answers, open) => {
  const { tally } = tallied(kind, answers);
  expect([tally.isOpen(0), tally.isOpen(1)]).toEqual(open);
});
