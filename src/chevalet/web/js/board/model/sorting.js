/** The ways to sort a rack. Each gives clusters of pieces that belong side by side. */

import { codesOf } from "../../games/identity.js";

/** @typedef {import("../../games/melds.js").MeldReader} MeldReader */

const TOP_RANK = 14;
// Past this many partial answers, which takes a rack of some forty pieces, the search keeps to its first choices.
const MOST_TRIED = 3000;

/** Every run and group that holds a piece, longest first. @param {MeldReader} reader @param {string} code */
function meldsWith(reader, code) {
  const ladder = reader.ladders[reader.suit(code)];
  const equals = reader.ladders.map((it) => it[reader.number(code) - 1]);
  const runs = ladder.flatMap((_, low) => ladder.map((_, high) => ladder.slice(low, high + 1)));
  const groups = [equals, ...equals.map((out) => equals.filter((it) => it !== out))];
  return [...runs, ...groups].filter((it) => it.length > 2 && it.includes(code)).sort((a, b) => b.length - a.length);
}

/** The melds that are worth the most together. @param {MeldReader} reader @param {string[]} codes @returns {Melds} */
export function bestMelds(reader, codes) {
  const naturals = codes.filter((code) => code !== reader.joker);
  naturals.sort((a, b) => reader.number(a) - reader.number(b) || reader.suit(a) - reader.suit(b));
  const choices = new Map(naturals.map((code) => [code, meldsWith(reader, code)]));
  /** @type {Map<string, {value: number, melds: Melds}>} */
  const known = new Map();
  /** @type {Map<string, number>} */
  const values = new Map();
  /** The first piece goes in one of its melds, or in none. @param {string[]} left @param {number} jokers
   * @returns {{value: number, melds: Melds}} */
  function search(left, jokers) {
    const key = `${left} ${jokers}`;
    let best = known.get(key);
    if (best || !left.length) return best ?? { value: 0, melds: [] };
    for (const whole of choices.get(left[0]) ?? []) {
      const missing = whole.filter((code) => !left.includes(code));
      if (missing.length > jokers || (best && known.size > MOST_TRIED)) continue;
      const meld = whole.map((code) => (missing.includes(code) ? reader.joker : code));
      const value = values.get(`${meld}`) ?? reader.value(meld);
      values.set(`${meld}`, value);
      if (!value) continue;
      const unused = left.filter((code, at) => !whole.includes(code) || code === left[at - 1]);
      const rest = search(unused, jokers - missing.length);
      if (value + rest.value > (best?.value ?? 0)) best = { value: value + rest.value, melds: [meld, ...rest.melds] };
    }
    const without = best && known.size > MOST_TRIED ? best : search(left.slice(1), jokers);
    if (!best || without.value > best.value) best = without;
    known.set(key, best);
    return best;
  }
  return search(naturals, codes.length - naturals.length).melds;
}

/** Pieces in one of the skin's orders. @param {Skin} skin @param {MeldReader | undefined} reader
 * @param {Piece[]} pieces @param {string} name @returns {Piece[][]} */
export function inOrder(skin, reader, pieces, name) {
  const ranked = pieces.map((piece, at) => {
    const [cluster, rank] = skin.sorts[name](piece.code);
    // A twin goes after its cluster, so that it does not stand in the middle of a meld.
    const twins = reader ? pieces.slice(0, at).filter((it) => it.code === piece.code) : [];
    const isOnTop = name === "runs" && reader?.goesOnTop(piece.code, codesOf(pieces));
    return { piece, cluster, rank: (isOnTop ? TOP_RANK : rank) + 100 * twins.length };
  });
  ranked.sort((a, b) => a.cluster - b.cluster || a.rank - b.rank);
  const names = [...new Set(ranked.map((it) => it.cluster))];
  return names.map((cluster) => ranked.filter((it) => it.cluster === cluster).map((it) => it.piece));
}
