/** What the photos of a table show, with what the player has said about it. */

/** @typedef {Wire["SeenTileJson"]} Seen */

/** A tile keeps its place when another photo is added. @param {Seen} seen */
const keyOf = ({ photo, corners }) => `${photo} ${corners}`;

export class Findings {
  /** @type {Seen[][]} */
  rows = [];
  /** The player's word on a tile: its code, or null to leave it out. @type {Map<string, string | null>} */
  #said = new Map();

  /** The tiles that each question is about: one, or a whole row that may be counted twice. */
  get doubts() {
    return this.rows.flatMap((row) =>
      row[0].doubt === "twice" ? [row] : row.filter((it) => it.doubt).map((it) => [it]),
    );
  }

  /** The doubts that the player has not answered yet. */
  get open() {
    return this.doubts.filter((it) => !it.every((seen) => this.isSaid(seen)));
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
}
