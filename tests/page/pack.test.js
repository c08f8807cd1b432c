import assert from "node:assert/strict";
import { test } from "node:test";

import { LEADING, pack, shapeOf } from "../../src/chevalet/web/js/board/layout/pack.js";
import { seeded } from "./helpers.js";

const skin = { height: 4 / 3, pitch: 1 };
const ROOM = { width: 348, height: 480, largest: 44, floor: 26, usual: Infinity, skin };
const groups = (count) => Array.from({ length: count }, (_, key) => ({ key, count: 3, kind: 1 }));

test("melds never overlap or stick out, and go below the felt only at the floor", () => {
  const random = seeded(3);
  const outcomes = new Set();
  for (let round = 0; round < 300; round++) {
    const items = Array.from({ length: 1 + random(35) }, (_, key) => ({
      key,
      count: random(12) ? 3 + random(4) : 7 + random(20),
      kind: random(2),
      place: round % 2 && random(2) ? { line: random(12), x: random(12) } : undefined,
    }));
    const { size, places, fits } = pack(items, ROOM, round % 2 === 1);
    const boxes = items.map(({ key, count }) => ({ ...places.get(key), ...shapeOf(count, size, ROOM) }));
    outcomes.add(fits);
    assert.ok(fits || size === ROOM.floor);
    for (const box of boxes) {
      assert.ok(box.size >= ROOM.floor && box.x >= -1e-6 && (box.x + box.width) * size <= ROOM.width + 1e-6);
      assert.ok(!fits || ((box.line + box.lines - 1) * LEADING + 1) * size * skin.height <= ROOM.height + 1e-6);
      const sharesLine = (it) => it.line < box.line + box.lines && box.line < it.line + it.lines;
      const met = boxes.filter((it) => sharesLine(it) && it.x < box.x + box.width && box.x < it.x + it.width);
      assert.deepEqual(met, [box]);
    }
  }
  assert.equal(outcomes.size, 2);
});

test("a new meld moves no other", () => {
  const items = [
    { key: 1, count: 3, place: { line: 0, x: 4 } },
    { key: 2, count: 4, place: { line: 2, x: 1 } },
  ];
  const { size, places } = pack([...items, { key: 3, count: 5 }], ROOM, true);
  assert.deepEqual([size, places.get(1), places.get(2)], [44, items[0].place, items[1].place]);
});

test("pieces shrink only when the melds do not fit", () => {
  assert.equal(pack(groups(12), ROOM).size, 44);
  assert.ok(pack(groups(24), ROOM).size < 44);
});

test("one long row shrinks alone, and past the floor it goes on over two lines", () => {
  assert.equal(pack([...groups(4), { key: 9, count: 12 }], ROOM).size, 44);
  assert.deepEqual(shapeOf(12, 44, ROOM).size, 29);
  const { lines, perLine, size } = shapeOf(15, 44, ROOM);
  assert.deepEqual([lines, perLine, size], [2, 8, 43.5]);
});
