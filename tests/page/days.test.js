import assert from "node:assert/strict";
import { test } from "node:test";

import {
  addDays,
  addMonths,
  dayAt,
  hasBegun,
  isDay,
  isOnTime,
  streaks,
} from "../../src/chevalet/web/js/screens/puzzle/days.js";

process.env.TZ = "Europe/Paris";

test("a day changes at the player's midnight, in winter and in summer", () => {
  const moments = ["2026-03-28T22:59Z", "2026-03-28T23:00Z", "2026-03-29T21:59Z", "2026-03-29T22:00Z"];
  const days = moments.map((it) => dayAt(Date.parse(it)));
  assert.deepEqual(days, ["2026-03-28", "2026-03-29", "2026-03-29", "2026-03-30"]);
  assert.deepEqual([addDays("2026-10-25", 1), addMonths("2026-01", -1)], ["2026-10-26", "2025-12"]);
});

test("only a real day is one", () => {
  assert.deepEqual(["2028-02-29", "2026-02-29", "2026-13-01", "null-01"].map(isDay), [true, false, false, false]);
});

test("a link opens once its day has begun somewhere", () => {
  const opens = ["2026-03-01T09:59Z", "2026-03-01T10:00Z"].map((it) => hasBegun("2026-03-02", Date.parse(it)));
  assert.deepEqual(opens, [false, true]);
});

test("a puzzle that was begun before midnight has an hour more", () => {
  const at = (begunOn, time) => isOnTime("2026-03-01", begunOn, Date.parse(`2026-03-02T${time}+01:00`));
  assert.deepEqual(
    [at("2026-03-01", "00:59"), at("2026-03-01", "01:00"), at("2026-03-02", "00:01")],
    [true, false, false],
  );
});

test("a streak lives until a whole day is missed, and survives a flight to the west", () => {
  const days = new Set(["2026-03-30", "2026-03-29", "2026-02-27", "2026-02-28", "2026-03-01"]);
  const current = ["2026-03-29", "2026-03-30", "2026-03-31", "2026-04-01"].map((it) => streaks(days, it).current);
  assert.deepEqual(current, [2, 2, 2, 0]);
  assert.equal(streaks(days, "2026-04-01").longest, 3);
});

test("solving tomorrow's puzzle before today's does not hide the streak", () => {
  assert.equal(streaks(new Set(["2026-03-01", "2026-03-02", "2026-03-04"]), "2026-03-03").current, 2);
});
