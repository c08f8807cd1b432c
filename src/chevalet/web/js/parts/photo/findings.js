/** What the photos of a table show, with what the player has said about it. */

/** @typedef {Wire["SeenTileJson"]} Seen */

/** A tile keeps its place when another photo is added. @param {Seen} seen */
const keyOf = ({ photo, corners }) => `${photo} ${corners}`;

export class Findings {
  /** @type {Seen[][]} */
  #rows = [];
  /** The rows that two photos show. @type {Seen[][]} */
  repeats = [];
  /** The player's word on a tile: its code, or null if it is none. @type {Map<string, string | null>} */
  #said = new Map();
  /** The repeats that are really a second meld. @type {Set<string>} */
  #twins = new Set();

  /** @param {Wire["ReadingJson"]} reading */
  take({ rows, repeats }) {
    [this.#rows, this.repeats] = [rows, repeats];
  }

  get rows() {
    return [...this.#rows, ...this.repeats.filter((it) => this.isTwin(it))];
  }

  get doubts() {
    return this.rows.flat().filter((it) => it.doubt);
  }

  /** The doubts that the player has not answered yet. */
  get open() {
    return this.doubts.filter((it) => !this.isSaid(it));
  }

  /** @returns {Melds} */
  get table() {
    return this.rows.map((row) => row.flatMap((it) => this.codeOf(it) ?? [])).filter((row) => row.length);
  }

  /** @param {Seen} seen */
  isSaid(seen) {
    return this.#said.has(keyOf(seen));
  }

  /** @param {Seen} seen */
  codeOf(seen) {
    return this.isSaid(seen) ? (this.#said.get(keyOf(seen)) ?? null) : seen.tile;
  }

  /** @param {Seen} seen @param {string | null} code */
  say(seen, code) {
    this.#said.set(keyOf(seen), code);
  }

  /** @param {Seen[]} repeat */
  isTwin([first]) {
    return this.#twins.has(keyOf(first));
  }

  /** @param {Seen[]} repeat @param {boolean} isTwin */
  setTwin([first], isTwin) {
    this.#twins[isTwin ? "add" : "delete"](keyOf(first));
  }
}
