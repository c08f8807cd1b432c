/**
 * Where each piece is drawn, and what lies under a point. It works on numbers, and never looks at the page.
 * The felt scrolls, so what is on it is measured from the top of its contents. All else is measured on the board.
 */

import { codesOf } from "../../games/identity.js";
import { clamp } from "../../lib/dom.js";
import { FACE_DOWN } from "../model/state.js";
import { LEADING, linesAt, pack, shapeOf } from "./pack.js";
import { RackShape } from "./rack-shape.js";

const NEW_ROW = -1; // The key of the free spot that is always kept on the felt.
const [SIDE, TOP] = [6, 6];
const FLOOR = 26;
const LARGE_FLOOR = 40;
const INDEX = 14; // What shows at least of a card that lies under another.

/** @typedef {import("./rack-shape.js").Spot & {onFelt?: boolean}} Spot */

/** @param {Point} point @param {Rect} rect */
export const within = (point, rect, dx = 0, dy = 0) =>
  point.x >= rect.x - dx &&
  point.x <= rect.x + rect.width + dx &&
  point.y >= rect.y - dy &&
  point.y <= rect.y + rect.height + dy;

export class Geometry {
  /** @param {import("../model/state.js").BoardState} state */
  constructor(state) {
    this.state = state;
    this.rack = new RackShape(state);
    /** @type {Map<number, Spot>} */
    this.spots = new Map();
    /** A box for each line of each row. @type {Map<number, Rect[]>} */
    this.rows = new Map();
    this.felt = { x: 0, y: 0, width: 0, height: 0 };
    this.freeSpot = { x: 0, y: 0, width: 0, height: 0 };
    /** @type {Rect | null} */
    this.discard = null;
    this.size = FLOOR;
    /** Where the first line begins, and whether every row can be seen at once. */
    this.top = TOP;
    this.fits = true;
    this.contentHeight = 0;
    this.scroll = 0;
  }

  /** The narrowest that a piece of the felt is drawn. */
  get floor() {
    const { largePieces, skin } = this.state;
    return Math.max(largePieces ? LARGE_FLOOR : FLOOR, Math.ceil(INDEX / skin.pitch));
  }

  /** Runs come first, by suit and then by number; then groups, by number. Words keep to the alphabet.
   * @param {Row} row @returns {{kind: number, rank: string}} */
  #standing({ pieces }) {
    const { reader, skin } = this.state;
    const naturals = codesOf(pieces).filter((code) => code !== skin.joker && code !== FACE_DOWN);
    if (!reader || !naturals.length) return { kind: 0, rank: naturals.join("").replace(/\W/g, "") };
    const kind = Number(naturals.some((code) => reader.suit(code) !== reader.suit(naturals[0])));
    const ranks = naturals.map((code) => String.fromCharCode(...skin.sorts[kind ? "groups" : "runs"](code)));
    return { kind, rank: ranks.join("") };
  }

  /** @param {{width: number, height: number}} felt */
  #pack({ width, height }) {
    const { shown, isInHand, skin, zoom, largePieces } = this.state;
    const { places, size, feltWidth } = shown.layout;
    // After a turn of the phone, the melds are laid out for the new shape.
    const isKept = isInHand && (!feltWidth || Math.abs(feltWidth - width) < 0.25 * width);
    const usual = feltWidth === width ? size : Infinity;
    const widest = clamp(Math.min(width / 8.5, height / 5), 44, skin.widest) * skin.zoom * (largePieces ? 1.25 : 1);
    // Pieces grow only between turns, and never under the player's hand.
    const largest = zoom ?? (isInHand ? Math.min(widest, usual) : widest);
    const room = { width: width - 2 * SIDE, height: height - 2 * TOP, skin, largest, usual, floor: zoom ?? this.floor };
    const items = shown.rows.map((row) => ({
      key: row.key,
      count: row.pieces.length,
      place: isKept ? places.get(row.key) : undefined,
      ...this.#standing(row),
    }));
    if (!isKept) items.sort((a, b) => a.kind - b.kind || Number(a.rank > b.rank) - Number(a.rank < b.rank));
    return { room, ...pack([...items, { key: NEW_ROW, count: 1 }], room, isKept) };
  }

  /** Find the spot of every piece. @param {{felt: Rect, rack: Rect, discard: Rect | null}} boxes On the board. */
  measure({ felt, rack, discard }) {
    const { state } = this;
    const { skin, shown } = state;
    [this.felt, this.rack.rect, this.discard] = [felt, rack, discard];
    this.spots.clear();
    this.rows.clear();
    for (const { id } of state.held) this.spots.set(id, this.rack.spot(state.rack.slots.indexOf(id)));

    const { size, places, room, fits } = this.#pack(felt);
    const corner = (/** @type {Place} */ { line, x }) => ({
      x: SIDE + x * size,
      y: this.top + line * this.#lineHeight,
    });
    [this.size, this.fits] = [size, fits];
    const unused = room.height - (linesAt(size, room) - 1) * this.#lineHeight - size * skin.height;
    this.top = TOP + (fits ? Math.floor(unused / 2) : 0);
    for (const { key, pieces } of shown.rows) {
      const { size: own, perLine } = shapeOf(pieces.length, size, room);
      const { x, y } = corner(/** @type {Place} */ (places.get(key)));
      /** @type {Rect[]} */
      const boxes = [];
      pieces.forEach(({ id }, order) => {
        const [line, offset] = [Math.floor(order / perLine), (order % perLine) * skin.pitch * own];
        boxes[line] = { x, y: y + line * this.#lineHeight, width: offset + own, height: own * skin.height };
        this.spots.set(id, { x: x + offset, y: boxes[line].y, size: own, order, onFelt: true });
      });
      this.rows.set(key, boxes);
    }
    this.#measureFreeSpot(corner(/** @type {Place} */ (places.get(NEW_ROW))));
    places.delete(NEW_ROW);
    shown.layout = { places, size, feltWidth: felt.width };
    const bottoms = [this.freeSpot, ...[...this.rows.values()].flat()].map((box) => box.y + box.height);
    this.contentHeight = Math.max(...bottoms) + TOP;
  }

  get #lineHeight() {
    return this.size * this.state.skin.height * LEADING;
  }

  /** It is as wide as a meld, where there is room. @param {Point} corner */
  #measureFreeSpot({ x, y }) {
    const { size, state } = this;
    const beside = [...this.rows.values()].flat().filter((box) => Math.abs(box.y - y) < 1 && box.x > x);
    const room = Math.min(this.felt.width - SIDE, ...beside.map((box) => box.x - SIDE)) - x;
    const width = clamp(room, size, size * 3);
    this.freeSpot = { x, y, width, height: size * state.skin.height };
  }

  /** @template {Point} P @param {P} point On the felt. */
  toBoard(point) {
    return { ...point, x: point.x + this.felt.x, y: point.y + this.felt.y - this.scroll };
  }

  /** @template {Point} P @param {P} point On the board. */
  toFelt(point) {
    return { ...point, x: point.x - this.felt.x, y: point.y - this.felt.y + this.scroll };
  }

  /** @param {Point} point On the board. @returns {Target | null} */
  targetAt(point) {
    if (this.discard && within(point, this.discard, 8, 8)) return { kind: "discard" };
    if (within(point, this.rack.rect, 8, 2)) return { kind: "rack", slot: this.rack.slotAt(point) };
    if (!within(point, this.felt, 8, 2)) return null;
    const onFelt = this.toFelt(point);
    if (this.state.shown !== this.state.draft || within(onFelt, this.freeSpot)) return { kind: "felt" };
    for (const reach of [0, 0.25, 0.7]) {
      for (const row of this.state.draft.rows) {
        const target = this.#targetIn(row, onFelt, reach * this.size);
        if (target) return target;
      }
    }
    const line = Math.max(0, Math.floor((onFelt.y - this.top) / this.#lineHeight));
    return { kind: "felt", place: { line, x: Math.max(0, (onFelt.x - SIDE) / this.size - 0.5) } };
  }

  /** @param {Row} row @param {Point} point @param {number} reach @returns {Target | null} */
  #targetIn({ key, pieces }, point, reach) {
    const box = this.rows.get(key)?.find((it) => within(point, it, reach, this.size * 0.1));
    if (!box) return null;
    const onLine = pieces.filter(({ id }) => this.spots.get(id)?.y === box.y);
    const { size, order } = /** @type {Spot} */ (this.spots.get(onLine[0].id));
    const along = (point.x - box.x) / (size * this.state.skin.pitch);
    const index = order + clamp(Math.round(along), 0, onLine.length);
    const over = Math.abs((along % 1) - 0.5) < 0.35 ? onLine[Math.floor(along)]?.id : undefined;
    return over === undefined ? { kind: "row", key, index } : { kind: "row", key, index, over };
  }

  /** The box, on the board, that shows where a drop would go. @param {Target} target @returns {Rect | null} */
  targetRect(target) {
    const { skin, draft } = this.state;
    if (target.kind === "discard") return this.discard;
    if (target.kind === "rack") {
      const { x, y, size } = this.rack.spot(target.slot ?? 0);
      return { x, y, width: size, height: size * skin.height };
    }
    if (target.kind === "row") {
      const pieces = draft.rows.find((row) => row.key === target.key)?.pieces ?? [];
      const spot = this.spots.get((pieces[target.index] ?? pieces.at(-1))?.id);
      if (!spot) return null;
      const x = spot.x + (target.index < pieces.length ? 0 : spot.size) - 3;
      return this.toBoard({ x, y: spot.y, width: 6, height: spot.size * skin.height });
    }
    if (!target.place) return this.toBoard(this.freeSpot);
    const [x, y] = [SIDE + target.place.x * this.size, this.top + target.place.line * this.#lineHeight];
    return this.toBoard({ x, y, width: this.size, height: this.size * skin.height });
  }
}
