/**
 * The felt and the rack. A configuration goes in by `set`, frames by `play`, and what the player does comes out by the
 * host's callbacks (interface.d.ts). It makes no request, and no other folder imports anything else from this one.
 */

import { matchRows } from "../games/identity.js";
import { pause } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { Geometry } from "./geometry.js";
import { Judging } from "./judging.js";
import { listenToKeyboard } from "./keyboard.js";
import { Moves } from "./moves.js";
import { Piles } from "./piles.js";
import { listenToPointer } from "./pointer.js";
import { Renderer } from "./render.js";
import { restore, snapshot } from "./snapshot.js";
import { BoardState } from "./state.js";
import { Toolbar } from "./toolbar.js";

export class Board {
  #state;
  #host;
  #piles;
  #renderer;
  #judging;
  #toolbar;
  #fitted = "";

  /** @param {Skin} skin @param {BoardHost} host @param {AbortSignal} signal */
  constructor(skin, host, signal) {
    const state = new BoardState(skin);
    state.fanned = Boolean(skin.fan) && recall("fan", true);
    const geometry = new Geometry(state);
    this.#state = state;
    this.#host = host;
    this.#piles = skin.piles ? new Piles(skin, host.onPile) : null;
    this.#renderer = new Renderer(state, geometry, this.#piles?.element ?? null);
    this.element = this.#renderer.element;
    this.#judging = new Judging(state, host.judge, this.element, () => this.#draw());
    const moves = new Moves(state, geometry, {
      draw: () => this.#draw(),
      judge: (touched, added) => this.#judging.ask(touched, added),
      discard: host.onDiscard,
      submit: host.onSubmit,
    });
    this.#toolbar = new Toolbar(moves);
    /** The buttons that sort, undo and reset, for the host to place. */
    this.tools = this.#toolbar.element;
    listenToPointer(moves, this.#renderer, signal);
    listenToKeyboard(moves, this.#renderer, signal);
    const observer = new ResizeObserver(() => this.#refit());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {BoardConfig} config */
  set(config) {
    const state = this.#state;
    state.editable = config.editable ?? state.editable;
    state.refusal = config.refusal ?? state.refusal;
    if (config.position) {
      state.load(config.position, config);
      if (config.saved) restore(state, config.saved.board, config.saved.draft);
      this.#judging.ask();
    } else if (!state.editable && !state.busy && state.draft.changed) {
      state.draft.reset();
      state.selection = [];
      this.#judging.ask();
    }
    if (config.hinted) state.hint(config.hinted);
    if (config.chosen !== undefined) {
      const piece = state.draft.held.find((it) => it.code === config.chosen);
      state.selection = piece ? [piece.id] : [];
    }
    if (config.piles) this.#piles?.set(config.piles);
    const { from } = config;
    this.#draw({ from: typeof from === "string" ? this.#piles?.[from] : from, staggered: Boolean(from) });
  }

  /**
   * Show some tables one after the other, starting from the turn's own. Then the draft comes back; or with `end`, that
   * table becomes the draft, and one undo takes it back. Resolves to false if a new position came first.
   * @param {BoardFrame[]} frames @param {Melds} [end]
   */
  async play(frames, end) {
    await this.#judging.settled;
    const state = this.#state;
    const { draft, position, marks } = state;
    const [rows, places] = [draft.rows, new Map(state.places)];
    state.busy = true;
    state.selection = [];
    draft.rows = draft.start;
    for (const { melds, milliseconds, from, atOnce, onShow } of frames) {
      draft.rows = matchRows(state.skin, melds, draft.rows, end ? draft.held : []).rows;
      if (end) state.marks = new Map();
      if (atOnce) this.#drawAtOnce();
      else this.#draw({ from, staggered: Boolean(from) });
      onShow?.();
      await pause(milliseconds);
      if (position !== state.position) break;
    }
    state.busy = false;
    if (position !== state.position) {
      this.#draw();
      return false;
    }
    if (end) {
      draft.adopt(end, false);
      draft.past.push(rows);
      this.#judging.ask();
      this.#draw();
    } else {
      [draft.rows, state.places, state.marks] = [rows, places, marks];
      this.#drawAtOnce();
    }
    return true;
  }

  /** @returns {BoardTurn} */
  get turn() {
    const { draft, marks, marked, chosen, editable, busy } = this.#state;
    const { melds, held, laidCount, changed } = draft;
    const { verdict, revision } = this.#judging;
    return {
      melds,
      held: held.map((piece) => piece.code),
      drawn: held.filter((piece) => marked.has(piece.id)).map((piece) => piece.code),
      fault: draft.rows.map((row) => marks.get(row.key)?.fault).findLast(Boolean) ?? null,
      laidCount,
      changed,
      chosen,
      verdict,
      editable,
      busy,
      revision,
    };
  }

  /** Resolves when the judge has answered for the draft as it stands, or has failed to. */
  get settled() {
    return this.#judging.settled;
  }

  /** The player's arrangement and half-made turn, for `set` to take after a reload. */
  save() {
    return snapshot(this.#state);
  }

  /** @param {{from?: Element | null, staggered?: boolean}} [motion] */
  #draw(motion) {
    if (!this.element.isConnected) return;
    this.#piles?.draw(this.#state);
    this.#renderer.draw(motion);
    this.#toolbar.draw();
    this.#host.onChange();
  }

  /** Draw at the largest size that fits, and at once. */
  #refit() {
    const size = `${this.element.clientWidth}x${this.element.clientHeight}`;
    if (this.#fitted === size) return;
    this.#fitted = size;
    this.#state.size = Infinity;
    this.#drawAtOnce();
  }

  #drawAtOnce() {
    this.element.classList.add("still");
    this.#draw();
    this.element.getBoundingClientRect();
    this.element.classList.remove("still");
  }
}
