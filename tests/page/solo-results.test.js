import assert from "node:assert/strict";
import { test } from "node:test";

import { advisedStep, toContinue } from "../../src/chevalet/web/js/screens/home/solo-results.js";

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

test("only the last match against bots alone is continued", () => {
  const [playing, withPeople] = [match(1, { status: "playing" }), match(1, { status: "playing", kind: "human" })];
  assert.equal(toContinue(latestFirst([withPeople, playing])).created_at, 99);
  assert.equal(toContinue(latestFirst([match(1), playing])), null);
});
