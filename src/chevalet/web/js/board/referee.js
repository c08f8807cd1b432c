/** Asks the server about the draft after each move, one question at a time. */

import { request } from "../lib/api.js";
import { codesOf } from "./match.js";

export class Referee {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    /** @type {Query | null} */
    this.query = null;
    /** The answer for the draft as it stands, once it has come. @type {Verdict | null} */
    this.verdict = null;
    /** @type {number[]} */
    this.touched = [];
    /** @type {Piece[]} */
    this.added = [];
    this.revision = 0;
    /** Resolves when the draft has been judged, or the server could not be reached. */
    this.settled = Promise.resolve();
  }

  /** @param {number[]} touched The keys of the rows that changed, the one that gained `added` first. @param {Piece[]} added */
  ask(touched = [], added = []) {
    const revision = ++this.revision;
    this.verdict = null;
    this.touched = touched.length ? [...new Set([...touched, ...this.touched])] : [];
    this.added = added;
    this.board.element.classList.add("judging");
    this.settled = this.settled.then(async () => {
      if (revision === this.revision) await this.#judge(revision);
      if (revision === this.revision) this.board.element.classList.remove("judging");
    });
  }

  /** Judge the draft as a whole turn. @param {string | null} discard @returns {Promise<Verdict>} */
  async judgeTurn(discard) {
    await this.settled;
    return request("POST", "/api/judge", { ...this.query, after: this.board.draft.melds, discard });
  }

  /** @param {number} revision */
  async #judge(revision) {
    const { board } = this;
    const { draft } = board;
    if (!this.query || !draft.changed) return;
    const touched = this.touched.map((key) => draft.rows.findIndex((row) => row.key === key)).filter((at) => at >= 0);
    const body = { ...this.query, after: draft.melds, touched, added: codesOf(this.added) };
    /** @type {Verdict | null} */
    const verdict = await request("POST", "/api/judge", body).catch(() => null);
    if (!verdict || revision !== this.revision) return;
    this.touched = [];
    this.verdict = verdict;
    const parents = draft.rows.map((row) => row.key);
    const born = draft.rearrange(verdict.rows);
    // The verdict lists a row's parts together; the draft puts those that are new at its end.
    const keys = parents.flatMap((key) => [key, ...born.filter(([, it]) => it === key).map(([child]) => child)]);
    board.marks = new Map(keys.map((key, at) => [key, verdict.marks[at]]));
    for (const [child, parent] of born) {
      const place = board.geometry.places.get(parent);
      if (place) board.geometry.places.set(child, { line: place.line, x: place.x + 0.1 });
    }
    board.draw();
  }
}
