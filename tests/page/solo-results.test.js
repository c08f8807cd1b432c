import assert from "node:assert/strict";
import { test } from "node:test";

import { advisedStep } from "../../src/chevalet/web/js/screens/home/solo-results.js";
import { unfinished } from "../../src/chevalet/web/js/screens/home/waiting-order.js";

const LEVEL = "bot:level2";

/** A match of four in which the player has this place. */
function match(place, { kind = LEVEL, left = false, ...more } = {}) {
  const seats = [{ kind: "human", place, left }, ...Array(3).fill({ kind })];
  return { game: "tiles", status: "finished", rated: true, seat: 0, seats, ...more };
}

const latestFirst = (tables) => tables.map((it, at) => ({ ...it, created_at: 100 - at }));
const step = (...tables) =>
  advisedStep(latestFirst(tables.map((it) => (typeof it === "number" ? match(it) : it))), "tiles", LEVEL);

test("a run of wins says to move up, and a long run of losses to move down", () => {
  assert.deepEqual([step(), step(1, 1), step(1, 1, 1), step(1, 3, 1, 1), step(1, 3, 1, 1, 1)], [0, 0, 1, 0, 1]);
  assert.deepEqual([step(4, 3, 4, 3), step(4, 3, 4, 3, 4), step(4, 3, 2, 3, 4)], [0, -1, 0]);
  assert.equal(step(2, 2, 2, 2, 2, 2, 2, 2), -1);
});

test("only the matches since the last at another level count, and not those helped, left or of another game", () => {
  assert.equal(step(match(4, { kind: "bot:level3" }), 1, 1, 1), 0);
  assert.equal(step(1, 1, match(1, { rated: false })), 0);
  assert.equal(step(1, match(4, { left: true }), match(4, { game: "rami" }), 1, 1), 1);
});

test("every unfinished match waits: first a turn that a person waits for, then those that are all on this screen", () => {
  const playing = (id, more) => match(1, { id, status: "playing", kind: "human", ...more });
  const tables = [
    match(1),
    playing("open", { status: "waiting" }),
    playing("theirs"),
    playing("shared", { together: true }),
    playing("alone", { kind: LEVEL }),
    playing("awaited", { your_turn: true }),
  ];
  const ids = unfinished(latestFirst(tables)).map((it) => it.id);
  assert.deepEqual(ids, ["awaited", "shared", "alone", "theirs", "open"]);
});
