import { expect, test } from "vitest";
import { NO_CHANGE } from "../../state/ledger";
import { newsOf } from "./news";

const gain = { event: "gain", gain: [3], name: "Tail" };
const mega = { event: "mega", lose: [3], name: "Gills" };
const hidden = { audience: { whisper: ["gm"], blind: false } };

test.each([
  ["a face that grew into a die", [gain, mega], { faces: [3], names: ["Tail"], grown: ["Gills"], sizes: [6, 6, 8] }],
  ["growth, then a reset", [gain, mega, { event: "reset", sizes: [6, 6, 6] }], undefined],
  ["growth, then an edit", [mega, { event: "edit", sizes: [4, 4, 4] }], { grown: ["Gills"], sizes: [] }],
  ["growth that was undone", [gain, { ...mega, undone: true }], { faces: [3], grown: [], sizes: [] }],
  ["two growths, the first undone", [{ ...mega, undone: true }, mega], { sizes: [6, 6, 8] }],
  ["growth, then private growth", [mega, { ...mega, ...hidden, name: "Horns" }], { grown: ["Gills"], sizes: [] }],
  ["a private face", [{ ...gain, ...hidden }], undefined],
  ["a face set by hand", [{ event: "edit", gain: [2, 4] }], undefined],
  ["a dealt face", [{ ...gain, event: "deal" }], { faces: [3], names: ["Tail"] }],
])("the news of %s", (_, changes, news) => {
  const log = changes.map((change, i) => [`k${i}`, { ...NO_CHANGE, seq: i + 1, at: 0, session: "now", ...change }]);
  const ledger = { bases: {}, log: Object.fromEntries(log), revisions: {} };
  expect(newsOf(ledger, { live: ["now"], ended: [] }, ({ audience }) => !audience)).toEqual(
    news && expect.objectContaining(news),
  );
});
