/** For test_box.py: for each game and rules on standard input, each piece's copies in the box and its limit. */

import { readFileSync } from "node:fs";

import { SKINS } from "../../src/chevalet/web/js/games/index.js";
import { Box } from "../../src/chevalet/web/js/screens/solver/entry/box.js";

const boxes = JSON.parse(readFileSync(0, "utf8")).map(({ game, rules, pieces }) => {
  const box = new Box(SKINS[game], rules, []);
  return pieces.map((code) => [box.left(code), box.limit(code)]);
});
console.log(JSON.stringify(boxes));
