/**
 * The felt and the rack. A configuration goes in by `set`, frames by `play`, and what the player does comes out by the
 * host's callbacks (interface.d.ts). It makes no request, and no other folder imports anything else from this one.
 */

import { codesOf, matchRows } from "../games/identity.js";
import { clamp, fill, h, pause, reducedMotion } from "../lib/dom.js";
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
import { Story } from "./model/story.js";

// In milliseconds: the time for one step of another player's move, which is less when many wait to be shown.
const [QUICKEST_STEP, SLOWEST_STEP, ALL_STEPS] = [500, 1100, 4500];

export class Board {
  #state;
  #host;
  #geometry;
  #judging;
  #renderer;
  #piles;
  #pan;
  #toolbar;
  /** The way in which to sort the rack, once its shape is known. @type {string | null} */
  #toSort = null;
  #drawnSize = "";
  /** @type {BoardConfig["piles"]} */
  #stock;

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
      skip: () => this.skip(),
    });
    /** @param {"stock" | "discard"} pile */
    const usePile = (pile) =>
      (state.editable && this.skip()) || ((skin.piles || moves.mayUseHeap()) && host.onPile(pile));
    this.#piles = new Piles(skin, usePile, () => host.onPutBack?.());
    this.#pan = new Pan(this.#renderer.felt, (factor) => moves.zoom(factor), signal);
    this.#toolbar = new Toolbar(moves);
    /** A place beside the rack, for the host to fill. */
    this.corner = h("div", "own-place");
    const { element, putBack, aside } = this.#piles;
    fill(
      this.#renderer.dock,
      h("div", "near", this.corner, putBack),
      element,
      h("div", "far", aside, this.#pan.element),
    );
    this.element = this.#renderer.element;
    /** The buttons that sort, undo and reset, for the host to place. */
    this.tools = this.#toolbar.element;
    this.undo = () => moves.undo();
    this.reset = () => moves.reset();
    listenToPointer(moves, this.#renderer, signal);
    listenToKeyboard(moves, this.#renderer, signal);
    this.#followSize(signal);
  }

  /** @param {AbortSignal} signal */
  #followSize(signal) {
    const observer = new ResizeObserver(() => {
      if (this.#size !== this.#drawnSize) this.#drawAtOnce(this.#state.editable ? undefined : this.#state.firstNews);
    });
    observer.observe(this.element);
    observer.observe(this.#renderer.felt);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  get #size() {
    return [this.element, this.#renderer.felt].map((it) => `${it.clientWidth}x${it.clientHeight}`).join();
  }

  /** @param {BoardConfig} config */
  set(config) {
    const state = this.#state;
    const { position, from } = config;
    if (config.largePieces !== undefined && config.largePieces !== state.largePieces) state.forgetSize();
    const [before, wasWatched, wasSorted] = [{ ...state.shown }, Boolean(state.watched), state.keepSorted];
    for (const name of /** @type {const} */ (["editable", "frozen", "showFits", "largePieces", "keepSorted"])) {
      state[name] = config[name] ?? state[name];
    }
    state.refusal = config.refusal ?? state.refusal;
    if (config.fresh) state.story = null;
    if (position) state.load(position, config);
    if (state.keepSorted && (position || !wasSorted)) this.#toSort = state.sortName;
    else if (config.sorted) this.#toSort = state.sortNames[0];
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
    this.#stock = config.piles ?? this.#stock;
    if (config.piles) this.#piles.set(config.piles);
    if (config.rejudge) this.#judging.forget();
    if (config.online && this.#judging.hasFailed) this.#judging.update(true);
    // A turn that was made in sight of everybody has been seen.
    const plays = !position ? config.plays : reducedMotion() ? [] : config.plays?.slice(wasWatched ? 1 : 0);
    if (plays?.length) this.#tell(plays, position ? before : { ...before, rows: [] });
    const origin = typeof from === "string" ? this.#piles[from] : from;
    this.#draw({ from: origin, staggered: Boolean(from), reveal: position && state.firstNews });
  }

  /** Show some moves after those that are being shown. @param {PlayToShow[]} plays @param {Felt} felt What was shown. */
  async #tell(plays, { rows, layout }) {
    const state = this.#state;
    const isUnderWay = Boolean(state.story);
    const onTable = rows.map((row) => ({ ...row, pieces: row.pieces.filter(({ id }) => !state.draft.owns(id)) }));
    const first = matchRows(state.skin, plays[0].before, onTable, []).rows;
    const story = (state.story ??= new Story(state.skin, { rows: first, layout }));
    plays.forEach((play) => story.add(play));
    if (isUnderWay) return;
    await pause(rows.length ? 0 : QUICKEST_STEP);
    for (let step, told = 1; state.story === story && (step = story.steps.shift()); told++) {
      const shown = story.rows.flatMap((row) => row.pieces.map(({ id }) => id));
      story.rows = step.rows;
      const reveal = step.rows.flatMap((row) => row.pieces).find(({ id }) => !shown.includes(id))?.id;
      this.#draw({ from: step.from, staggered: true, reveal });
      await pause(clamp(ALL_STEPS / (told + story.steps.length), QUICKEST_STEP, SLOWEST_STEP));
    }
    if (state.story === story) this.skip();
  }

  /** Go to the end of the others' moves, and say whether any were being shown. */
  skip() {
    if (!this.#state.story) return false;
    this.#state.story = null;
    this.#drawAtOnce(this.#state.firstNews);
    return true;
  }

  /** Show a piece that goes between a pile and a seat. With no code, it is face down.
   * @param {string | null} code @param {(Element | "stock" | "discard")[]} ends */
  fly(code, ...ends) {
    const [{ skin }, [from, to]] = [this.#state, ends.map((it) => (typeof it === "string" ? this.#piles[it] : it))];
    this.#renderer.fly(code ? skin.draw(code) : skin.back(), from, to);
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
    this.skip();
    const frame = { rows: draft.start, layout: draft.past[0]?.layout ?? draft.layout };
    /** @param {Melds} melds */
    const rowsOf = (melds) => matchRows(skin, melds, frame.rows, end ? draft.notAmong(frame.rows) : []).rows;
    [state.frame, state.selection] = [frame, []];
    for (const { melds, milliseconds, onShow } of frames) {
      if (skip?.aborted) break;
      const before = frame.rows;
      frame.rows = rowsOf(melds);
      const changed = frame.rows.find(
        (row) => !before.some((it) => `${codesOf(it.pieces)}` === `${codesOf(row.pieces)}`),
      );
      this.#draw({ reveal: changed?.pieces[0].id });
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
    const { draft, marked, chosen, editable, frozen, busy } = state;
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
      editable: editable && !frozen && !busy,
      telling: Boolean(state.story),
      piles: this.#stock,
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
    this.#piles.draw(state);
    renderer.fitRack();
    if (this.#toSort) {
      state.sort(this.#toSort);
      this.#toSort = null;
      renderer.fitRack();
    }
    this.element.classList.toggle("busy", state.busy || Boolean(state.story));
    this.element.classList.toggle("judging", this.#judging.isWaiting);
    renderer.draw(motion);
    this.#drawnSize = this.#size;
    pan.element.hidden = !renderer.pans;
    pan.smaller.disabled = state.zoom === null;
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
