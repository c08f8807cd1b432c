import assert from "node:assert/strict";
import { test } from "node:test";

import { Geometry, NEW_ROW } from "../../src/chevalet/web/js/board/geometry.js";
import { stateOf } from "./helpers.js";

function measured(state) {
  const geometry = new Geometry(state);
  const height = geometry.fitRack(390, 680);
  geometry.measure({
    felt: { x: 0, y: 0, width: 390, height: 600 - height },
    discard: { x: 200, y: 610 - height, width: 50, height: 50 },
    rack: { x: 0, y: 680 - height, width: 390, height },
  });
  return geometry;
}

const inside = ({ x, y, size }, across) => ({ x: x + size * across, y: y + size / 2 });

test("a point on a piece of a meld means before it or after it, by its half", () => {
  const state = stateOf("tiles", "R4 R5 R6 | K9 B9 O9", "R7");
  const geometry = measured(state);
  for (const { key, pieces } of state.draft.rows) {
    pieces.forEach(({ id }, index) => {
      assert.deepEqual(geometry.targetAt(inside(geometry.spots.get(id), 0.2)), { kind: "row", key, index });
      assert.deepEqual(geometry.targetAt(inside(geometry.spots.get(id), 0.8)), { kind: "row", key, index: index + 1 });
    });
  }
});

test("a point on a piece of the rack means its slot", () => {
  const state = stateOf("tiles", "", "R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 J");
  const geometry = measured(state);
  for (const { id } of state.draft.hand) {
    const slot = state.rack.slots.indexOf(id);
    assert.deepEqual(geometry.targetAt(inside(geometry.spots.get(id), 0.5)), { kind: "rack", slot });
  }
});

test("the free spot starts a meld, the pile takes a discard, and outside is nothing", () => {
  const geometry = measured(stateOf("rami", "4H 5H 6H", "7H 2C"));
  const free = geometry.rows.get(NEW_ROW);
  assert.deepEqual(geometry.targetAt({ x: free.x + 5, y: free.y + 5 }), { kind: "felt" });
  assert.deepEqual(geometry.targetAt({ x: 220, y: geometry.discard.y + 20 }), { kind: "discard" });
  assert.equal(geometry.targetAt({ x: -50, y: -50 }), null);
});

test("each owner's melds stand in that owner's zone", () => {
  const zones = { names: ["North", "West", "You"], ofMelds: [1, 0, 1] };
  const state = stateOf("rami", "4H 5H 6H | KS KH KD | 2C 3C 4C", "7H 2C", { zones });
  const geometry = measured(state);
  state.draft.rows.forEach(({ key }, at) => {
    const [meld, zone] = [geometry.rows.get(key), geometry.zones[zones.ofMelds[at]]];
    assert.ok(meld.y >= zone.y && meld.y + meld.height <= zone.y + zone.height);
  });
});
