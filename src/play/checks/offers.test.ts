import { expect, test } from "vitest";
import { checkOffers } from "./offers";

test.each([
  [8, false, ["chain", "oppose"]],
  [0, true, ["chain", "oppose", "amend"]],
  [undefined, false, ["oppose"]],
  [undefined, true, ["oppose", "amend"]],
])("a check with target %s, for a GM (%s), offers %j", (target, isGM, offers) => {
  expect(checkOffers({ target }, { isGM })).toEqual(offers);
});
