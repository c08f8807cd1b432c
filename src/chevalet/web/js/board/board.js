/** The felt and the rack, and what a player can do on them. Tables, lessons and puzzles all use it. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall } from "../lib/storage.js";
import { announce, toast } from "../lib/widgets.js";
import { Draft } from "./draft.js";
import { Geometry } from "./geometry.js";
import { listenToKeyboard } from "./keyboard.js";
import { claim, newId } from "./match.js";
import { listenToPointer } from "./pointer.js";
import { Rack } from "./rack.js";
import { Referee } from "./referee.js";
import { Renderer } from "./render.js";

export class Board {
  /** @param {Skin} skin @param {AbortSignal} signal @param {HTMLElement | null} dock The piles, in a game of cards. */
  constructor(skin, signal, dock = null) {
    this.skin = skin;
    this.feltElement = h("div", "felt");
    this.rackElement = h("div", "rack");
    /** @type {HTMLElement} */
    this.element = h("div", `board board-${skin.name}`, this.feltElement, dock, this.rackElement);
    this.draft = new Draft(skin);
    this.rack = new Rack();
    this.fanned = Boolean(skin.cards) && recall("fan", true);
    /** Whether the table may be changed. The rack always may, unless a move is being shown (`busy`). */
    this.editable = this.busy = false;
    /** @type {number[]} */
    this.selection = [];
    /** What is new since the player last played, and what a hint points at. @type {Set<number>} */
    this.marked = new Set();
    /** @type {Set<number>} */
    this.hinted = new Set();
    /** @type {Map<number, {fault: string | null, faces: Melds}>} */
    this.marks = new Map();
    /** The owners whose melds stand apart, the player last; and the zone of each meld. @type {string[]} */
    this.zoneNames = [];
    /** @type {Map<number, number>} */
    this.zones = new Map();
    /** @type {Rect | null} */
    this.discardRect = null;
    /** The sentence for a drop on the table while it may not be changed. */
    this.refusal = "board.not_now";
    this.onChange = this.submit = () => {};
    /** @type {(code: string) => void} */
    this.onDiscard = () => {};
    /** @type {Geometry} */
    this.geometry = new Geometry(this);
    /** @type {Renderer} */
    this.renderer = new Renderer(this);
    /** @type {Referee} */
    this.referee = new Referee(this);
    listenToPointer(this, signal);
    listenToKeyboard(this, signal);
    const observer = new ResizeObserver(() => this.refit());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Begin from a real position. @param {Query} query @param {Melds[]} faces */
  load(query, faces = []) {
    const { draft } = this;
    draft.load(query.table, query.rack, this.selection);
    if (!query.table.length) this.geometry.size = Infinity;
    this.rack.keepOnly(draft.hand.map((piece) => piece.id));
    this.selection = this.selection.filter((id) => draft.owns(id));
    this.hinted.clear();
    this.startMarks = new Map(draft.rows.map((row, at) => [row.key, { fault: null, faces: faces[at] ?? [] }]));
    this.referee.query = query;
    this.#rejudge();
  }

  /** @param {{from?: Element | null, staggered?: boolean}} [motion] */
  draw(motion) {
    if (!this.element.isConnected) return;
    this.geometry.measure();
    const pile = this.element.querySelector(".discard");
    this.discardRect = pile && this.geometry.rectOf(pile);
    this.renderer.draw(motion);
    this.onChange();
  }

  /** Draw at the largest size that fits, and at once. */
  refit() {
    const { clientWidth, clientHeight } = this.element;
    if (this.fitted === `${clientWidth}x${clientHeight}`) return;
    this.fitted = `${clientWidth}x${clientHeight}`;
    this.geometry.size = Infinity;
    this.drawAtOnce();
  }

  drawAtOnce() {
    this.element.classList.add("still");
    this.draw();
    this.element.getBoundingClientRect();
    this.element.classList.remove("still");
  }

  /** @param {number} key */
  zoneOf(key) {
    return this.zones.get(key) ?? Math.max(0, this.zoneNames.length - 1);
  }

  /** @param {number} id */
  canMove(id) {
    if (!this.geometry.spots.has(id)) return false;
    const row = this.draft.rowOf(id);
    const isFixed = this.skin.cards && !this.draft.owns(id) && this.draft.start.some((it) => it.key === row?.key);
    return !row || (this.editable && (!isFixed || this.draft.piece(id).code === this.skin.joker));
  }

  /** A piece and those that follow it, in its meld or on the rack. @param {number} id */
  restOfRow(id) {
    const { draft, rack, skin } = this;
    const ids = draft.rowOf(id)?.pieces.map((piece) => piece.id);
    if (ids) return ids.slice(ids.indexOf(id)).filter((it) => this.canMove(it));
    const rest = [id];
    for (let slot = rack.slots.indexOf(id) + 1; slot % rack.columns; slot++) {
      const next = rack.slots[slot];
      if (!next || draft.rowOf(next) || !skin.follows(draft.piece(rest[rest.length - 1]).code, draft.piece(next).code))
        break;
      rest.push(next);
    }
    return rest;
  }

  /** @param {number[]} ids */
  select(ids) {
    this.selection = ids;
    this.draw();
  }

  /** @param {number} id */
  toggle(id) {
    const { selection } = this;
    if (this.canMove(id))
      this.select(selection.includes(id) ? selection.filter((it) => it !== id) : [...selection, id]);
  }

  /** A tap chooses a piece, or says where the chosen ones go. @param {number | null} id @param {Point} point */
  tap(id, point) {
    const row = id === null ? undefined : this.draft.rowOf(id);
    const inOwnRow = row && this.selection.every((it) => this.draft.rowOf(it) === row);
    if (id !== null && (!row || inOwnRow || this.selection.includes(id))) this.toggle(id);
    else this.drop(this.selection, this.geometry.targetAt(point));
  }

  /** What lies under a point, if these pieces may go there. @param {number[]} ids @param {Point} point */
  targetFor(ids, point) {
    const target = this.geometry.targetAt(point);
    return target?.kind === "discard" && (ids.length > 1 || this.draft.rowOf(ids[0])) ? null : target;
  }

  /** @param {number[]} moved @param {Target | null} target */
  async drop(moved, target) {
    const ids = moved.filter((id) => this.canMove(id));
    this.selection = [];
    if (!ids.length || !target) return this.draw();
    if (target.kind === "rack") return this.#toRack(ids, target.slot);
    this.draw();
    if (!this.editable) return toast(t(this.refusal));
    if (target.kind === "discard") {
      this.select(ids);
      return this.onDiscard(this.draft.piece(ids[0]).code);
    }
    const pieces = [];
    for (const { id, code } of ids.map((it) => this.draft.piece(it))) {
      const leavesAlone = ids.length === 1 && (target.kind !== "row" || target.key !== this.draft.rowOf(id)?.key);
      const needsFace = (leavesAlone ? this.skin.loose(code) : code) === this.skin.joker;
      const face = needsFace && this.skin.askFace ? await this.skin.askFace() : code;
      if (!face || !this.editable || !this.canMove(id)) return;
      pieces.push({ id, code: face });
    }
    this.lay(pieces, target);
  }

  /** @param {Piece[]} pieces @param {Target} target @returns {number} The key of their row. */
  lay(pieces, target) {
    const key = target.kind === "row" ? target.key : newId();
    if (target.kind === "felt" && target.place) this.geometry.places.set(key, target.place);
    const sources = pieces.flatMap(({ id }) => this.draft.rowOf(id)?.key ?? []);
    this.draft.put(pieces, key, target.kind === "row" ? target.index : 0);
    const meld = this.draft.rowOf(pieces[0].id)?.pieces.map((piece) => this.skin.label(piece.code));
    announce(t("board.placed", { meld: meld?.join(", ") }));
    this.#changed([key, ...sources], sources.includes(key) ? [] : pieces);
    return key;
  }

  /** @param {number[]} ids @param {number} [slot] */
  #toRack(ids, slot) {
    const own = ids.filter((id) => this.draft.owns(id));
    const laid = own.filter((id) => this.draft.rowOf(id));
    if (slot !== undefined && own.length) this.rack.move(own, slot);
    if (own.length < ids.length) this.#sendBack(ids.find((id) => !own.includes(id)) ?? 0);
    if (!laid.length) return this.draw();
    const sources = laid.flatMap((id) => this.draft.rowOf(id)?.key ?? []);
    this.draft.takeBack(laid);
    this.#changed(sources);
  }

  /** A table piece stays on the table, but a joker that stands for a letter can be given another. @param {number} id */
  async #sendBack(id) {
    const [row, { code }] = [this.draft.rowOf(id), this.draft.piece(id)];
    if (!row || !this.skin.askFace || this.skin.loose(code) !== this.skin.joker) return toast(t("board.stays"));
    const face = await this.skin.askFace();
    const index = row.pieces.findIndex((piece) => piece.id === id);
    if (face && this.editable) this.lay([{ id, code: face }], { kind: "row", key: row.key, index });
  }

  /** @param {number[]} [touched] @param {Piece[]} [added] */
  #changed(touched, added) {
    this.selection = [];
    this.#rejudge(touched, added);
    this.draw();
  }

  /** @param {number[]} [touched] @param {Piece[]} [added] */
  #rejudge(touched, added) {
    if (!this.draft.changed) this.marks = new Map(this.startMarks);
    this.referee.ask(touched, added);
  }

  undo() {
    this.draft.undo();
    this.#changed();
  }

  reset() {
    this.draft.reset();
    this.#changed();
  }

  /** Make these melds the draft. @param {Melds} melds */
  adopt(melds, undoable = true) {
    this.draft.adopt(melds, undoable);
    this.#changed();
  }

  /** Point at pieces of the rack. @param {string[]} codes */
  hint(codes) {
    const pool = [...this.draft.hand];
    this.hinted = new Set(codes.map((code) => claim(this.skin, pool, code)?.id ?? 0));
    this.draw();
  }

  /** @param {(code: string) => [number, number]} order */
  sort(order) {
    const ranked = this.draft.hand.map(({ id, code }) => ({
      id,
      rank: this.draft.rowOf(id) ? [1000, 0] : order(code),
    }));
    ranked.sort((a, b) => a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1]);
    const clusters = [...new Set(ranked.map((it) => it.rank[0]))];
    this.rack.arrange(clusters.map((cluster) => ranked.filter((it) => it.rank[0] === cluster).map((it) => it.id)));
    this.draw();
  }
}
