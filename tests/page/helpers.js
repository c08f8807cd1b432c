import { BoardState } from "../../src/chevalet/web/js/board/model/state.js";
import { SKINS } from "../../src/chevalet/web/js/games/index.js";

export const row = (text) => text.split(" ").filter(Boolean);
export const table = (text) =>
  text
    .split("|")
    .map(row)
    .filter((meld) => meld.length);
export const written = (melds) => melds.map((meld) => meld.join(" ")).join(" | ");

/** A board on which the player may move. */
export function stateOf(game, melds, rack, config = {}) {
  const state = new BoardState(SKINS[game]);
  state.editable = true;
  state.load({ game, rules: {}, opened: true, table: table(melds), rack: row(rack) }, config);
  return state;
}

/** Whole numbers under a limit, the same at each run. */
export function seeded(seed) {
  return (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
}
