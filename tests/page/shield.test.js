import assert from "node:assert/strict";
import { test } from "node:test";

import { isDoubleTap } from "../../src/chevalet/web/js/lib/shield.js";

const [KEY, BUTTON] = [true, false];
const box = { left: 0, right: 46, top: 0, bottom: 46 };

/** Whether a second tap is swallowed at the same spot, on the next control, far away, and at the same spot but late. */
function swallowed(first, second) {
  const press = { x: 40, y: 20, time: 0, isKey: first, box };
  const taps = [{ x: 42 }, { x: 55 }, { x: 90 }, { x: 42, time: 700 }];
  return taps.map((tap) => isDoubleTap(press, { y: 20, time: 150, isKey: second, ...tap }));
}

test("a key that follows a key always counts", () => {
  assert.deepEqual(swallowed(KEY, KEY), [false, false, false, false]);
});

test("between a key and a button, only what has come under the finger is swallowed", () => {
  assert.deepEqual(swallowed(KEY, BUTTON), [true, false, false, false]);
  assert.deepEqual(swallowed(BUTTON, KEY), [true, false, false, false]);
});

test("after a button, any other near it is swallowed", () => {
  assert.deepEqual(swallowed(BUTTON, BUTTON), [true, true, false, false]);
});
