/** Reads rows as the page does, for test_melds.py: a JSON list of questions comes in, and the answers go out. */

import { readFileSync } from "node:fs";

import { arrange } from "../../src/chevalet/web/js/games/arrange.js";
import { SKINS } from "../../src/chevalet/web/js/games/index.js";

const answers = JSON.parse(readFileSync(0, "utf8")).map(({ game, rules, row, added }) => {
  const reader = SKINS[game].reader(rules);
  return {
    fault: reader.fault(row),
    faces: reader.faces(row),
    value: reader.value(row),
    rows: arrange(reader, row, added, !SKINS[game].fixedMelds),
  };
});
console.log(JSON.stringify(answers));
