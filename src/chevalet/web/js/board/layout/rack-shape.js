/** The rack as it is drawn: its shape, the size of its pieces, and where each slot is. */

import { clamp } from "../../lib/dom.js";
import { extentOf } from "../model/rack.js";
import { RackRoom } from "./rack-room.js";

const MARGIN = 6;
const FAN_PITCH = 0.42;
const FAN_ARC = 18;
const DEALT = 14;

/** @typedef {import("../model/state.js").BoardState} BoardState */
/** @typedef {Point & {size: number, angle?: number, order: number}} Spot */
/** @typedef {import("./rack-room.js").Shape} Shape */

export class RackShape {
  /** What the rack was last laid out for. */
  #madeFor = "";

  /** @param {BoardState} state */
  constructor(state) {
    this.state = state;
    this.size = 0;
    this.ledge = 8;
    /** How wide the rack is, and how wide a card is in a hand that has just been dealt. */
    this.width = 0;
    this.dealtSize = 0;
    this.rect = { x: 0, y: 0, width: 0, height: 0 };
  }

  /** The shape stays as long as the screen does. On another screen, it is one that keeps the player's gaps if any does.
   * @param {RackRoom} room @param {boolean} isNewScreen @returns {Shape} */
  #choose(room, isNewScreen) {
    const { rack, draft } = this.state;
    const ids = draft.hand.map((piece) => piece.id);
    if (!extentOf(rack.own).lines) {
      const { lines, columns } = room.holding(ids.length);
      rack.own = { columns, slots: Array(lines * columns).fill(null) };
    }
    rack.mostColumns = room.widest(rack.lines);
    rack.admit(ids);
    const fits = (/** @type {Shape} */ { lines, columns }) => rack.fits(lines, columns);
    const [shown, own] = [room.around(rack), room.around(rack.own)];
    if (!isNewScreen && shown.lines <= room.mostLines && fits(shown)) return shown;
    const best = room.best(fits) ?? room.holding(ids.length);
    const isGoodEnough = own.columns <= room.mostColumns && room.size(own) >= 0.8 * room.size(best);
    return isGoodEnough && own.lines <= Math.max(2, best.lines) ? own : best;
  }

  /** Lay the rack out, and return the height that it needs. @param {number} outerWidth @param {number} boardHeight */
  fit(outerWidth, boardHeight) {
    const { rack, draft, skin, fanned, largePieces } = this.state;
    const width = outerWidth - 2 * MARGIN;
    const share = largePieces ? 1.2 : 1;
    const tallest = (boardHeight * (boardHeight < 340 ? 0.3 : 0.22) * share) / skin.height;
    const largest = clamp(Math.min(tallest, width / 5.5), 44, 92 * share);
    const inFan = (/** @type {number} */ cards) =>
      Math.min(largest, (width - 3 * MARGIN) / (1 + FAN_PITCH * (cards - 1)));
    [this.width, this.dealtSize] = [outerWidth, Math.max(44, inFan(DEALT))];
    if (width <= 0) return 0; // A spectator has no rack.
    const screen = `${width} ${fanned} ${largePieces}`;
    const isNewScreen = screen !== this.#madeFor;
    this.#madeFor = screen;
    const count = Math.max(1, draft.hand.length);
    if (fanned) {
      // A fan closes up as cards leave it, like a hand of real ones.
      rack.mostColumns = count;
      rack.admit(draft.hand.map((piece) => piece.id));
      rack.reshape(1, count);
      this.size = inFan(count);
      return largest * skin.height + 2 * MARGIN + FAN_ARC;
    }
    const room = new RackRoom(this.state, width, boardHeight);
    const shape = this.#choose(room, isNewScreen);
    rack.reshape(shape.lines, shape.columns);
    [this.size, this.ledge] = [room.size(shape), room.ledge(shape.lines)];
    this.width = Math.min(outerWidth, shape.columns * (this.size + 4) + 2 * MARGIN);
    return shape.lines * this.lineHeight + MARGIN;
  }

  get lineHeight() {
    return this.size * this.state.skin.height + this.ledge;
  }

  /** @param {number} slot @returns {Spot} */
  spot(slot) {
    const { rack, fanned } = this.state;
    const { size, rect } = this;
    const [column, width] = [slot % rack.columns, rect.width - 2 * MARGIN];
    if (fanned) {
      const reach = Math.min(width - size - 3 * MARGIN, size * 0.7 * (rack.columns - 1));
      const turn = column / Math.max(1, rack.columns - 1) - 0.5;
      const x = rect.x + (rect.width - size) / 2 + turn * reach;
      return { x, y: rect.y + 12 + turn * turn * 28 - turn * size * 0.08, size, angle: turn * 9, order: column };
    }
    const pitch = width / rack.columns;
    const y = rect.y + MARGIN + Math.floor(slot / rack.columns) * this.lineHeight;
    return { x: rect.x + MARGIN + column * pitch + (pitch - size) / 2, y, size, order: column };
  }

  /** @param {Point} point */
  slotAt(point) {
    const { rack, skin } = this.state;
    const distances = rack.slots.map((_, slot) => {
      const { x, y, size } = this.spot(slot);
      return Math.hypot(x + size / 2 - point.x, y + (size * skin.height) / 2 - point.y);
    });
    return distances.indexOf(Math.min(...distances));
  }

  /** The box of the mark under pieces that stand side by side. @param {number[]} ids @returns {Rect} */
  under(ids) {
    const { rack, skin, fanned } = this.state;
    const [first, last] = [ids[0], ids[ids.length - 1]].map((id) => this.spot(rack.slots.indexOf(id)));
    if (fanned) {
      const step = (last.x - first.x) / (ids.length - 1);
      return { x: first.x, y: this.rect.y + this.rect.height - 30, width: step * ids.length - 3, height: 28 };
    }
    const y = first.y + first.size * skin.height + 1;
    return { x: first.x, y, width: last.x + last.size - first.x, height: this.ledge - 3 };
  }
}
