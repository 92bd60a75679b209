import { expect, test } from "vitest";
import { paced } from "./timeframe";

test.each([
  [600, -1, "mongoose", 60],
  [600, 1, "mongoose", 3600],
  [600, 0, "cepheus", 600],
  [600, -1, "cepheus", 60],
  [600, 1, "cepheus", 1000],
  [60, -2, "cepheus", 1],
  [60, 2, "cepheus", 3600],
  [1, -1, "mongoose", undefined],
  [6, -2, "cepheus", undefined],
  [86_400, 1, "mongoose", undefined],
])("2D × %i seconds, moved %i on the %s ladder, is 2D × %s", (from, steps, ladder, seconds) => {
  expect(paced({ count: 2, size: 6, seconds: from }, steps, ladder)).toEqual(seconds && { count: 2, size: 6, seconds });
});
