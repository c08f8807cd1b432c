/** What becomes of a row when pieces are dropped in it or taken out. It follows `core/arrange.py`. */

import { minus, same } from "./melds.js";

/** @typedef {import("./melds.js").MeldReader} MeldReader */

/**
 * The row in order; or with a freed joker beside it; or, if runs may be split, as two runs.
 * @param {MeldReader} reader @param {string[]} row @param {string[]} added @param {boolean} maySplit
 * @param {boolean} [isNew] Its jokers were put there in this turn, so they stay in it while it has room.
 * @returns {Melds}
 */
export function arrange(reader, row, added, maySplit, isNew = false) {
  const before = withoutAdded(reader, row, added);
  const isMeld = reader.readings(row).length > 0;
  const exchanged = !(isNew && isMeld) && exchange(reader, before, added);
  if (exchanged) return exchanged;
  if (isMeld || !maySplit) return [inOrder(reader, row, before)];
  return (added.length ? splitAtTwin(reader, before, added) : splitAtGap(reader, row)) ?? [row];
}

/** @param {MeldReader} reader @param {string[]} row */
const isInOrder = (reader, row) => reader.readings(row).some((reading) => same(reader.write(reading), row));

/** Of two twins, the one that stands out of order is the new one.
 * @param {MeldReader} reader @param {string[]} row @param {string[]} added */
function withoutAdded(reader, row, added) {
  const rows = row.flatMap((code, at) => (same([code], added) ? [row.filter((_, other) => other !== at)] : []));
  return rows.find((it) => isInOrder(reader, it)) ?? minus(row, added);
}

/** The jokers of `before` keep their faces if they can. Then the fewest pieces move.
 * @param {MeldReader} reader @param {string[]} row @param {string[]} before */
function inOrder(reader, row, before) {
  if (isInOrder(reader, row)) return row;
  let best = { order: row, merit: 0 };
  for (const reading of reader.readings(row)) {
    const order = reader.write(reading);
    const keepsFaces = reader.readings(before).some(({ shown }) => !minus(shown, reading.shown).length);
    const merit = (keepsFaces ? 100 : 0) + order.filter((code, at) => code === row[at]).length;
    if (merit >= best.merit) best = { order, merit };
  }
  return best.order;
}

/** @param {MeldReader} reader @param {string[]} before @param {string[]} added */
function exchange(reader, before, added) {
  if (added.length !== 1) return null;
  const reading = reader.readings(before).find((it) => it.faces.includes(added[0]));
  return reading ? [reader.write({ ...reading, faces: minus(reading.faces, added) }), [reader.joker]] : null;
}

/** @param {MeldReader} reader @param {string[]} before @param {string[]} added */
function splitAtTwin(reader, before, added) {
  const reading = reader.readings(before).find((it) => it.isRun);
  if (added.length !== 1 || added[0] === reader.joker || !reading) return null;
  const run = reader.write(reading);
  const at = run.indexOf(added[0]);
  return at > 0 && at < run.length - 1 ? [run.slice(0, at + 1), run.slice(at)] : null;
}

/** @param {MeldReader} reader @param {string[]} row */
function splitAtGap(reader, row) {
  const places = [...row.keys()].filter((at) => row[at] !== reader.joker);
  if (new Set(places.map((at) => reader.suit(row[at]))).size > 1) return null;
  const cuts = places.slice(1).filter((right, at) => {
    const left = places[at];
    return reader.number(row[right]) - reader.number(row[left]) > right - left;
  });
  const [cut] = cuts;
  return cuts.length === 1 && cut > 1 && cut < row.length - 1 ? [row.slice(0, cut), row.slice(cut)] : null;
}
