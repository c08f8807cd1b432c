import assert from "node:assert/strict";
import { test } from "node:test";

import { Geometry } from "../../src/chevalet/web/js/board/layout/geometry.js";
import { stateOf, written } from "./helpers.js";

function measured(state) {
  const geometry = new Geometry(state);
  const height = geometry.rack.fit(390, 680);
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
      assert.deepEqual(geometry.targetAt(inside(geometry.spots.get(id), 0.1)), { kind: "row", key, index });
      assert.deepEqual(geometry.targetAt(inside(geometry.spots.get(id), 0.9)), { kind: "row", key, index: index + 1 });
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
  const free = geometry.freeSpot;
  assert.deepEqual(geometry.targetAt({ x: free.x + 5, y: free.y + 5 }), { kind: "felt" });
  assert.deepEqual(geometry.targetAt({ x: 220, y: geometry.discard.y + 20 }), { kind: "discard" });
  assert.equal(geometry.targetAt({ x: -50, y: -50 }), null);
});

test("a point on a scrolled felt means what is under it now", () => {
  const state = stateOf("tiles", Array(40).fill("R1 R2 R3 R4 R5 R6").join("|"), "R7");
  const geometry = measured(state);
  const { key, pieces } = state.draft.rows.at(-1);
  geometry.scroll = geometry.contentHeight - geometry.felt.height;
  assert.ok(geometry.scroll > 0);
  const point = geometry.toBoard(inside(geometry.spots.get(pieces[2].id), 0.4));
  assert.deepEqual(geometry.targetAt(point), { kind: "row", key, index: 2, over: pieces[2].id });
});

test("no rack, however crowded, has a piece under 26 pixels or outside it, on any screen", () => {
  for (const count of [1, 14, 17, 25, 33, 48, 70]) {
    const geometry = new Geometry(stateOf("tiles", "", Array(count).fill("R1").join(" ")));
    for (const [width, board] of [
      [360, 440],
      [744, 300],
      [820, 1000],
      [360, 440],
    ]) {
      const height = geometry.rack.fit(width, board);
      geometry.measure({
        felt: { x: 0, y: 0, width, height: 200 },
        discard: null,
        rack: { x: 0, y: 0, width, height },
      });
      const spots = [...geometry.spots.values()];
      assert.equal(new Set(spots.map(({ x, y }) => `${x} ${y}`)).size, count);
      assert.ok(
        spots.every(({ x, y, size }) => size >= 26 && x >= 0 && x + size <= width && y + (size * 4) / 3 <= height),
      );
    }
  }
});

/** The melds as they lie: line by line, from left to right. */
function lying(state, geometry) {
  const boxes = state.shown.rows.map((it) => ({
    ...geometry.rows.get(it.key)[0],
    codes: it.pieces.map((piece) => piece.code),
  }));
  const heights = [...new Set(boxes.map((it) => it.y))].sort((a, b) => a - b);
  return heights.map((y) => boxes.filter((it) => it.y === y).sort((a, b) => a.x - b.x));
}

test("between turns the runs lie in order above the groups, in the middle of the felt", () => {
  const state = stateOf("tiles", "K9 B9 O9 | B1 B2 B3 | R2 J O2 | J R11 R12 | R4 R5 R6", "R7");
  const geometry = measured(state);
  const lines = lying(state, geometry);
  assert.deepEqual(
    lines.map((line) => written(line.map((it) => it.codes))),
    ["R4 R5 R6 | J R11 R12", "B1 B2 B3", "R2 J O2 | K9 B9 O9"],
  );
  for (const line of lines) assert.ok(Math.abs(line[0].x - (390 - line.at(-1).x - line.at(-1).width)) < 1);
  const [top, { y, height }] = [lines[0][0].y, geometry.freeSpot];
  assert.ok(Math.abs(top - (geometry.felt.height - y - height)) < 1.2 * height);
});

test("during a turn no meld moves but the one that is touched", () => {
  const state = stateOf("tiles", "K9 B9 O9 | B1 B2 B3 | R4 R5 R6", "K1 R7");
  const { draft } = state;
  const corners = ({ rows }) => draft.start.map(({ key }) => [rows.get(key)[0].x, rows.get(key)[0].y]);
  const before = corners(measured(state));
  draft.put([draft.hand[0]], -5, 0);
  draft.put([draft.hand[1]], draft.rows[2].key, 3);
  assert.deepEqual(corners(measured(state)), before);
});

test("while another table is shown, a drop aims at none of the real melds", () => {
  const state = stateOf("tiles", "R4 R5 R6", "R7");
  state.watch([
    ["K1", "K2", "K3", "R4"],
    ["R5", "R6"],
  ]);
  const geometry = measured(state);
  for (const spot of [...geometry.spots.values()].filter((it) => it.onFelt)) {
    assert.deepEqual(geometry.targetAt(inside(spot, 0.5)), { kind: "felt" });
  }
});
