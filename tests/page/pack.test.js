import assert from "node:assert/strict";
import { test } from "node:test";

import { LEADING, pack } from "../../src/chevalet/web/js/board/pack.js";
import { seeded } from "./helpers.js";

const HEIGHT = 4 / 3;
const FELT = { x: 0, y: 0, width: 374, height: 480 };
const packed = (items, largest = 44) => pack([{ rect: FELT, items }], largest, HEIGHT);

test("melds stay inside the felt and never overlap", () => {
  const random = seeded(3);
  for (let round = 0; round < 200; round++) {
    const items = Array.from({ length: 1 + random(25) }, (_, key) => ({
      key,
      width: 3 + random(4),
      place: random(2) ? { line: random(12), x: random(12) } : undefined,
    }));
    const { size, places } = packed(items);
    const boxes = items.map(({ key, width }) => ({ ...places.get(key), width }));
    for (const box of boxes) {
      assert.ok(box.x >= -1e-9 && (box.x + box.width) * size <= FELT.width + 1e-6);
      assert.ok((box.line + 1) * size * HEIGHT * LEADING <= FELT.height);
      const met = boxes.filter((it) => it.line === box.line && it.x < box.x + box.width && box.x < it.x + it.width);
      assert.deepEqual(met, [box]);
    }
  }
});

test("a new meld moves no other", () => {
  const items = [
    { key: 1, width: 3, place: { line: 0, x: 4 } },
    { key: 2, width: 4, place: { line: 2, x: 1 } },
  ];
  const { size, places } = packed([...items, { key: 3, width: 5 }]);
  assert.deepEqual([size, places.get(1), places.get(2)], [44, items[0].place, items[1].place]);
});

test("pieces shrink only when the melds do not fit", () => {
  const groups = (count) => Array.from({ length: count }, (_, key) => ({ key, width: 3 }));
  assert.equal(packed(groups(12)).size, 44);
  assert.ok(packed(groups(24)).size < 44);
});
