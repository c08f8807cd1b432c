/** The turn in the making: rows of pieces, and the way back. It knows nothing of what is legal. */

import { claim, codesOf, matchRows, newId } from "../games/identity.js";

export class Draft {
  /** @param {Skin} skin */
  constructor(skin) {
    this.skin = skin;
    /** The table as the turn began. @type {Row[]} */
    this.start = [];
    /** @type {Row[]} */
    this.rows = [];
    /** The player's pieces as the turn began, laid since or not. @type {Piece[]} */
    this.hand = [];
    /** @type {Row[][]} */
    this.past = [];
  }

  /** Begin again from a real table and rack. @param {Melds} table @param {string[]} rack
   * @param {number[]} leaving Of twins on the rack, those that go if one does. */
  load(table, rack, leaving) {
    const held = this.held.sort((a, b) => Number(leaving.includes(a.id)) - Number(leaving.includes(b.id)));
    const { rows, unused } = matchRows(this.skin, table, this.rows, []);
    const back = unused.filter((piece) => this.owns(piece.id));
    this.hand = rack.map(
      (code) => claim(this.skin, held, code) ?? claim(this.skin, back, code) ?? { id: newId(), code },
    );
    this.start = this.rows = rows;
    this.past = [];
  }

  get melds() {
    return this.rows.map((row) => codesOf(row.pieces));
  }

  /** The pieces that are still on the rack. */
  get held() {
    const down = new Set(this.rows.flatMap((row) => row.pieces.map((piece) => piece.id)));
    return this.hand.filter((piece) => !down.has(piece.id));
  }

  get laidCount() {
    return this.hand.length - this.held.length;
  }

  get changed() {
    return this.melds.join("|") !== this.start.map((row) => codesOf(row.pieces)).join("|");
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

  /** @param {Row[]} rows */
  #become(rows) {
    this.past.push(this.rows);
    this.rows = rows.filter((row) => row.pieces.length);
  }

  /** Put pieces in the row `key`, before its piece at `index`; in a new row if there is none with that key.
   * @param {Piece[]} pieces @param {number} key @param {number} index */
  put(pieces, key, index) {
    /** @param {Piece[]} some */
    const staying = (some) => some.filter((piece) => !pieces.some((moved) => moved.id === piece.id));
    const rows = this.rows.some((row) => row.key === key) ? this.rows : [...this.rows, { key, pieces: [] }];
    this.#become(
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
    this.#become(this.rows.map((row) => ({ ...row, pieces: row.pieces.filter((piece) => !ids.includes(piece.id)) })));
  }

  /** Show these melds, made of the pieces at hand, as one step that can be undone. @param {Melds} melds */
  adopt(melds, undoable = true) {
    const { rows } = matchRows(this.skin, melds, this.rows, this.held);
    if (undoable) this.#become(rows);
    else this.rows = rows;
  }

  /** Replace each row by those that the referee made of it. Return each new row's key with its parent's.
   * @param {Melds[]} parts */
  rearrange(parts) {
    /** @type {[number, number][]} */
    const born = [];
    /** @type {Row[]} */
    const extra = [];
    const rows = this.rows.map((row, at) => {
      const pool = [...row.pieces];
      const [first, ...rest] = parts[at].map((codes) =>
        codes.map((code) => /** @type {Piece} */ (claim(this.skin, pool, code))),
      );
      for (const pieces of rest) {
        extra.push({ key: newId(), pieces });
        born.push([extra[extra.length - 1].key, row.key]);
      }
      return { key: row.key, pieces: first };
    });
    this.rows = [...rows, ...extra];
    return born;
  }

  undo() {
    this.rows = this.past.pop() ?? this.rows;
  }

  reset() {
    if (this.rows !== this.start) this.#become(this.start);
  }
}
