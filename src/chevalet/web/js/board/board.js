/**
 * The felt and the rack. A configuration goes in by `set`, frames by `play`, and what the player does comes out by the
 * host's callbacks (interface.d.ts). It makes no request, and no other folder imports anything else from this one.
 */

import { codesOf, matchRows } from "../games/identity.js";
import { fill, pause } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { Piles } from "./drawing/piles.js";
import { Renderer } from "./drawing/render.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { Moves } from "./input/moves.js";
import { Pan } from "./input/pan.js";
import { listenToPointer } from "./input/pointer.js";
import { Toolbar } from "./input/toolbar.js";
import { Judging } from "./judging.js";
import { Geometry } from "./layout/geometry.js";
import { restore, snapshot } from "./model/snapshot.js";
import { BoardState } from "./model/state.js";

export class Board {
  #state;
  #host;
  #geometry;
  #judging;
  #renderer;
  #piles;
  #pan;
  #toolbar;
  #needsSorting = false;

  /** @param {Skin} skin @param {BoardHost} host @param {AbortSignal} signal */
  constructor(skin, host, signal) {
    const state = new BoardState(skin);
    state.fanned = Boolean(skin.fan) && recall("fan", true);
    state.sortName = recall(`order.${skin.name}`, state.sortName);
    this.#state = state;
    this.#host = host;
    this.#geometry = new Geometry(state);
    this.#judging = new Judging(state, host.judge, () => this.#draw(), signal);
    this.#renderer = new Renderer(state, this.#geometry, this.#judging);
    const moves = new Moves(state, this.#geometry, {
      draw: (reveal) => this.#draw({ reveal }, true),
      discard: host.onDiscard,
      submit: host.onSubmit,
    });
    this.#piles = skin.piles ? new Piles(skin, host.onPile, () => host.onPutBack?.()) : null;
    this.#pan = new Pan(this.#renderer.felt, (factor) => moves.zoom(factor), signal);
    this.#toolbar = new Toolbar(moves);
    fill(this.#renderer.dock, this.#piles?.element, this.#pan.element);
    this.element = this.#renderer.element;
    /** The buttons that sort, undo and reset, for the host to place. */
    this.tools = this.#toolbar.element;
    listenToPointer(moves, this.#renderer, signal);
    listenToKeyboard(moves, this.#renderer, signal);
    this.#followSize(signal);
  }

  /** @param {AbortSignal} signal */
  #followSize(signal) {
    let drawn = "";
    const observer = new ResizeObserver(() => {
      const size = `${this.element.clientWidth}x${this.element.clientHeight}`;
      if (size !== drawn) this.#drawAtOnce(this.#state.editable ? undefined : this.#state.firstNews);
      drawn = size;
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {BoardConfig} config */
  set(config) {
    const state = this.#state;
    const { position, from } = config;
    if (config.largePieces !== undefined && config.largePieces !== state.largePieces) state.forgetSize();
    this.#needsSorting ||= Boolean(position) || (Boolean(config.keepSorted) && !state.keepSorted);
    for (const name of /** @type {const} */ (["editable", "frozen", "showFits", "largePieces", "keepSorted"])) {
      state[name] = config[name] ?? state[name];
    }
    state.refusal = config.refusal ?? state.refusal;
    if (position) state.load(position, config);
    if (position && config.saved) restore(state, config.saved.board, config.saved.draft);
    if (!state.editable && state.draft.past.length) {
      state.draft.reset();
      state.draft.past = [];
      state.selection = [];
    }
    if (config.watched !== undefined) state.watch(config.watched);
    if (config.hinted) state.hint(config.hinted);
    if (config.chosen !== undefined) {
      const piece = state.draft.held.find((it) => it.code === config.chosen);
      state.selection = piece ? [piece.id] : [];
    }
    if (config.piles) this.#piles?.set(config.piles);
    if (config.rejudge) this.#judging.forget();
    if (config.online && this.#judging.hasFailed) this.#judging.update(true);
    const origin = typeof from === "string" ? this.#piles?.[from] : from;
    this.#draw({ from: origin, staggered: Boolean(from), reveal: position && state.firstNews });
  }

  /**
   * Show some tables one after the other. Then the draft comes back; or with `end`, that table becomes the draft, and one
   * undo takes it back. Resolves to false if a new position came first.
   * @param {BoardFrame[]} frames @param {{end?: Melds, skip?: AbortSignal}} options `skip` goes straight to the end.
   */
  async play(frames, { end, skip } = {}) {
    const state = this.#state;
    const { draft, skin, position } = state;
    if (state.busy) return false;
    const frame = { rows: draft.start, layout: draft.past[0]?.layout ?? draft.layout };
    /** @param {Melds} melds */
    const rowsOf = (melds) => matchRows(skin, melds, frame.rows, end ? draft.notAmong(frame.rows) : []).rows;
    [state.frame, state.selection] = [frame, []];
    for (const { melds, milliseconds, from, atOnce, onShow } of frames) {
      if (skip?.aborted) break;
      const before = frame.rows;
      frame.rows = rowsOf(melds);
      const changed = frame.rows.find(
        (row) => !before.some((it) => `${codesOf(it.pieces)}` === `${codesOf(row.pieces)}`),
      );
      if (atOnce) this.#drawAtOnce();
      else this.#draw({ from, staggered: Boolean(from), reveal: changed?.pieces[0].id });
      onShow?.();
      await pause(milliseconds, skip);
      if (position !== state.position) return false;
    }
    state.frame = null;
    if (end && state.mayEdit) {
      draft.become(rowsOf(end), frame.layout);
      this.#draw();
    } else {
      this.#drawAtOnce();
    }
    return true;
  }

  /** @returns {BoardTurn} */
  get turn() {
    const state = this.#state;
    const { draft, marked, chosen, mayEdit, busy } = state;
    const { melds, held, laidCount, changed, revision } = draft;
    const faults = draft.rows.map((row) => (state.isSettled(row) ? null : this.#judging.faultOf(row)));
    return {
      melds,
      faceDown: draft.rows.map((row) => row.pieces.map(({ id, code }) => (draft.owns(id) ? null : code))),
      held: codesOf(held),
      drawn: codesOf(held.filter((piece) => marked.has(piece.id))),
      picked: codesOf(state.selection.map((id) => draft.piece(id))),
      fault: faults.findLast(Boolean) ?? null,
      verdict: this.#judging.verdict,
      unjudged: this.#judging.hasFailed,
      editable: mayEdit,
      laidCount,
      changed,
      chosen,
      busy,
      revision,
    };
  }

  /** The player's arrangement and half-made turn, for `set` to take after a reload. */
  save() {
    return snapshot(this.#state);
  }

  /** @param {import("./drawing/render.js").Motion} [motion] */
  #draw(motion, byPlayer = false) {
    if (!this.element.isConnected) return;
    const [state, renderer, pan] = [this.#state, this.#renderer, this.#pan];
    this.#judging.update();
    this.#piles?.draw(state);
    renderer.fitRack();
    if (this.#needsSorting && state.keepSorted) state.sort(state.sortName);
    this.#needsSorting = false;
    const pans = state.zoom !== null || !this.#geometry.fits(renderer.feltWithoutPan);
    pan.element.hidden = !pans;
    pan.smaller.disabled = state.zoom === null;
    renderer.felt.tabIndex = pans ? 0 : -1;
    this.element.classList.toggle("panning", pans);
    this.element.classList.toggle("busy", state.busy);
    this.element.classList.toggle("judging", this.#judging.isWaiting);
    renderer.draw(motion);
    pan.draw();
    this.#toolbar.draw();
    this.#host.onChange(byPlayer);
  }

  /** @param {number} [reveal] A piece to bring into view. */
  #drawAtOnce(reveal) {
    this.element.classList.add("still");
    this.#draw({ reveal });
    this.element.getBoundingClientRect();
    this.element.classList.remove("still");
  }
}
