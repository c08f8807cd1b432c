/** Sorts racks as the page does, for test_sorting.py: what the marks under each sorted rack are worth comes out. */

import { readFileSync } from "node:fs";

import { RackShape } from "../../src/chevalet/web/js/board/layout/rack-shape.js";
import { stateOf } from "./helpers.js";

const answers = JSON.parse(readFileSync(0, "utf8")).map(({ game, rack }) => {
  const state = stateOf(game, "", rack);
  new RackShape(state).fit(820, 1000);
  state.sort("melds");
  return state.rackMelds.map(({ pieces }) => pieces.map((piece) => piece.code));
});
console.log(JSON.stringify(answers));
