/** What the board can tell by itself: which pieces of the rack make melds, and where picked pieces fit. */

import { arrange } from "../../games/arrange.js";
import { codesOf } from "../../games/identity.js";

/** @typedef {import("../../games/melds.js").MeldReader} MeldReader */
/** @typedef {{pieces: Piece[], value: number}} RackMeld */

/** The melds that are worth the most among pieces that stand side by side.
 * @param {MeldReader} reader @param {Piece[]} pieces @returns {RackMeld[]} */
export function meldsAmong(reader, pieces) {
  /** The best that can be made of the first pieces, for each number of them. */
  const best = [{ total: 0, melds: /** @type {RackMeld[]} */ ([]) }];
  for (let end = 1; end <= pieces.length; end++) {
    best[end] = best[end - 1];
    for (let start = Math.max(0, end - 13); start <= end - 3; start++) {
      const meld = pieces.slice(start, end);
      const value = reader.value(codesOf(meld));
      const total = best[start].total + value;
      if (value && total > best[end].total)
        best[end] = { total, melds: [...best[start].melds, { pieces: meld, value }] };
    }
  }
  return best[pieces.length].melds;
}

/** Whether a row takes these pieces and stays a meld, or becomes two, or frees a joker.
 * @param {MeldReader} reader @param {Row} row @param {Piece[]} pieces @param {boolean} maySplit */
export function fitsIn(reader, row, pieces, maySplit) {
  if (row.pieces.some(({ id }) => pieces.some((piece) => piece.id === id))) return false;
  const [there, added] = [codesOf(row.pieces), codesOf(pieces)];
  const [first, second] = arrange(reader, [...there, ...added], added, maySplit);
  const isMeld = (/** @type {string[]} */ codes) => reader.readings(codes).length > 0;
  return isMeld(first) && (!second || isMeld(second) || second.join() === reader.joker);
}
