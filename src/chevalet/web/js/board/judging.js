/** Asks the host's judge about the draft after each move, one question at a time. */

import { codesOf } from "../games/identity.js";

export class Judging {
  /** @param {import("./state.js").BoardState} state @param {BoardHost["judge"]} judge
   * @param {HTMLElement} element Has the class `judging` while an answer is awaited. @param {() => void} draw */
  constructor(state, judge, element, draw) {
    this.state = state;
    this.judge = judge;
    this.element = element;
    this.draw = draw;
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
    if (!this.state.draft.changed) this.state.marks = new Map(this.state.startMarks);
    this.verdict = null;
    this.touched = touched.length ? [...new Set([...touched, ...this.touched])] : [];
    this.added = added;
    this.element.classList.add("judging");
    this.settled = this.settled.then(async () => {
      if (revision === this.revision) await this.#judge(revision);
      if (revision === this.revision) this.element.classList.remove("judging");
    });
  }

  /** @param {number} revision */
  async #judge(revision) {
    const { state } = this;
    const { draft, position } = state;
    if (!position || !draft.changed) return;
    const touched = this.touched.map((key) => draft.rows.findIndex((row) => row.key === key)).filter((at) => at >= 0);
    const body = { ...position, after: draft.melds, touched, added: codesOf(this.added) };
    const verdict = await this.judge(body).catch(() => null);
    if (!verdict || revision !== this.revision) return;
    this.touched = [];
    this.verdict = verdict;
    const parents = draft.rows.map((row) => row.key);
    const born = draft.rearrange(verdict.rows);
    // The verdict lists a row's parts together; the draft puts those that are new at its end.
    const keys = parents.flatMap((key) => [key, ...born.filter(([, it]) => it === key).map(([child]) => child)]);
    state.marks = new Map(keys.map((key, at) => [key, verdict.marks[at]]));
    for (const [child, parent] of born) {
      const place = state.places.get(parent);
      if (place) state.places.set(child, { line: place.line, x: place.x + 0.1 });
    }
    this.draw();
  }
}
