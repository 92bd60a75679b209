import { expect, test } from "vitest";
import { checkOffers } from "./offers";

test.each([
  [{ chains: true }, ["chain", "oppose"]],
  [{ chains: true, owns: true }, ["chain"]],
  [{ chains: true, owns: true, isGM: true }, ["chain", "oppose", "amend"]],
  [{}, ["oppose"]],
  [{ owns: true }, []],
  [{ owns: true, isGM: true }, ["oppose", "amend"]],
])("a viewer with %j is offered %j", (standing, offers) => {
  expect(checkOffers(standing)).toEqual(offers);
});
