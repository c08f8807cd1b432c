/** Other players' moves, shown one meld at a time over a table that is already up to date. */

import { matchRows, newId } from "../../games/identity.js";

/** @param {Row} row */
const idsOf = (row) => row.pieces.map((piece) => piece.id);

/** The tables on the way from some rows to others. Each makes one more meld, from the rack and from other melds.
 * @param {Row[]} rows @param {Row[]} end @returns {Row[][]} */
export function stepsBetween(rows, end) {
  const isOld = (/** @type {Row} */ { key }) => Number(rows.some((it) => it.key === key));
  const steps = [];
  for (const made of [...end].sort((a, b) => isOld(a) - isOld(b))) {
    if (rows.some((row) => `${idsOf(row)}` === `${idsOf(made)}`)) continue;
    const left = rows.map(({ key, pieces }) => ({
      key: key === made.key ? newId() : key,
      pieces: pieces.filter(({ id }) => !idsOf(made).includes(id)),
    }));
    steps.push((rows = [...left.filter((row) => row.pieces.length), made]));
  }
  return [...steps.slice(0, -1), end];
}

/** @implements {Felt} */
export class Story {
  /** @type {{rows: Row[], from?: Element}[]} */
  steps = [];

  /** @param {Skin} skin @param {Felt} felt What is shown now. */
  constructor(skin, { rows, layout }) {
    this.skin = skin;
    this.rows = rows;
    this.layout = layout;
  }

  /** @param {PlayToShow} play */
  add({ after, from }) {
    const rows = this.steps.at(-1)?.rows ?? this.rows;
    const steps = stepsBetween(rows, matchRows(this.skin, after, rows, []).rows);
    this.steps.push(...steps.map((it) => ({ rows: it, from })));
  }
}
