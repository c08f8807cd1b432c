import assert from "node:assert/strict";
import { test } from "node:test";

import { gridLines } from "../../src/chevalet/web/js/screens/me/grid-lines.js";

test("a chart's lines are round numbers, however far the rating has gone", () => {
  assert.deepEqual(gridLines(1000, 1000), [1000, 1025]);
  assert.deepEqual(gridLines(932, 1060), [900, 950, 1000, 1050, 1100]);
  assert.deepEqual(gridLines(1390, 4532), [1000, 2000, 3000, 4000, 5000]);
  assert.deepEqual(gridLines(0, 4532), [0, 2000, 4000, 6000]);
});
