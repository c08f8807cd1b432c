/** The turn in the making: rows of pieces, where they stand, and the way back. It knows nothing of what is legal. */

import { claim, codesOf, matchRows, newId } from "../../games/identity.js";

/** @param {Row[]} rows */
export const inAnyOrder = (rows) =>
  rows
    .map((row) => codesOf(row.pieces).join())
    .sort()
    .join("|");

export class Draft {
  /** @param {Skin} skin */
  constructor(skin) {
    this.skin = skin;
    /** The table as the turn began. @type {Row[]} */
    this.start = [];
    /** @type {Row[]} */
    this.rows = [];
    /** @type {Layout} */
    this.layout = { places: new Map(), size: Infinity, feltWidth: 0 };
    /** The player's pieces as the turn began, laid since or not. @type {Piece[]} */
    this.hand = [];
    /** The felt before each move, so that an undo puts every meld back in its place and at its size. @type {Felt[]} */
    this.past = [];
    this.revision = 0;
  }

  /** Begin again from a real table and rack. @param {Melds} table @param {string[]} rack
   * @param {number[]} leaving Of twins on the rack, those that go if one does. */
  load(table, rack, leaving) {
    const held = this.held.sort((a, b) => Number(leaving.includes(a.id)) - Number(leaving.includes(b.id)));
    // A half-made turn that was not played is taken back first, so that the melds stand as they did.
    if (inAnyOrder(this.start) === table.map(String).sort().join("|") && this.changed) this.reset();
    const { rows, unused } = matchRows(this.skin, table, this.rows, []);
    const isBack = (/** @type {Piece} */ { id }) => this.owns(id) && !held.some((piece) => piece.id === id);
    const back = [...unused, ...this.held].filter(isBack);
    this.hand = rack.map(
      (code) => claim(this.skin, held, code) ?? claim(this.skin, back, code) ?? { id: newId(), code },
    );
    this.start = this.rows = rows;
    this.past = [];
    this.revision++;
  }

  get melds() {
    return this.rows.map((row) => codesOf(row.pieces));
  }

  /** The pieces that are still on the rack. */
  get held() {
    return this.notAmong(this.rows);
  }

  /** The player's pieces that these rows do not hold. @param {Row[]} rows */
  notAmong(rows) {
    const down = new Set(rows.flatMap((row) => row.pieces.map((piece) => piece.id)));
    return this.hand.filter((piece) => !down.has(piece.id));
  }

  get laidCount() {
    return this.hand.length - this.held.length;
  }

  get changed() {
    return inAnyOrder(this.rows) !== inAnyOrder(this.start);
  }

  /** @param {number} id */
  owns(id) {
    return this.hand.some((piece) => piece.id === id);
  }

  /** @param {number} id */
  rowOf(id) {
    return this.rows.find((row) => row.pieces.some((piece) => piece.id === id));
  }

  /** @param {number} id */
  piece(id) {
    return /** @type {Piece} */ ((this.rowOf(id)?.pieces ?? this.hand).find((piece) => piece.id === id));
  }

  /** Make these rows the draft, as one step that can be undone. @param {Row[]} rows */
  become(rows, layout = this.layout) {
    this.past.push({ rows: this.rows, layout: this.layout });
    this.rows = rows.filter((row) => row.pieces.length);
    this.layout = layout;
    this.revision++;
  }

  /** Ask for a row to stand somewhere. @param {number} key @param {Place} place */
  place(key, place) {
    this.layout = { ...this.layout, places: new Map(this.layout.places).set(key, place) };
  }

  /** Put pieces in the row `key`, before its piece at `index`; in a new row if there is none with that key.
   * @param {Piece[]} pieces @param {number} key @param {number} index */
  put(pieces, key, index) {
    /** @param {Piece[]} some */
    const staying = (some) => some.filter((piece) => !pieces.some((moved) => moved.id === piece.id));
    const rows = this.rows.some((row) => row.key === key) ? this.rows : [...this.rows, { key, pieces: [] }];
    this.become(
      rows.map((row) => ({
        key: row.key,
        pieces: [
          ...staying(row.pieces.slice(0, index)),
          ...(row.key === key ? pieces : []),
          ...staying(row.pieces.slice(index)),
        ],
      })),
    );
  }

  /** Take the player's own pieces off the table. @param {number[]} ids */
  takeBack(ids) {
    this.become(this.rows.map((row) => ({ ...row, pieces: row.pieces.filter((piece) => !ids.includes(piece.id)) })));
  }

  /** As part of the last move, make these rows of the pieces of one. Those after the first stand beside it.
   * @param {number} key @param {Melds} parts */
  rearrange(key, parts) {
    const pool = [...(this.rows.find((row) => row.key === key)?.pieces ?? [])];
    const [first, ...rest] = parts.map((codes, at) => ({
      key: at ? newId() : key,
      pieces: codes.map((code) => /** @type {Piece} */ (claim(this.skin, pool, code))),
    }));
    this.rows = [...this.rows.map((row) => (row.key === key ? first : row)), ...rest];
    const place = this.layout.places.get(key);
    if (place) rest.forEach((row) => this.place(row.key, { line: place.line, x: place.x + 0.1 }));
  }

  undo() {
    const last = this.past.pop();
    if (!last) return;
    [this.rows, this.layout] = [last.rows, last.layout];
    this.revision++;
  }

  reset() {
    if (this.past.length && this.rows !== this.start) this.become(this.start, this.past[0].layout);
  }
}
