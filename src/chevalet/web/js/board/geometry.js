/** Where each piece is drawn, and what lies under a point. It works on numbers, and never looks at the page. */

import { clamp } from "../lib/dom.js";
import { LEADING, pack } from "./pack.js";

export const NEW_ROW = -1; // The key of the free spot that is always kept on the felt.
const MARGIN = 8;
const LABEL = 20;
const TOUCH = 46;
const LEGIBLE = 32;
const FAN_PITCH = 0.42;

/** @typedef {Point & {size: number, angle?: number, order: number}} Spot */

/** @param {Rect} rect */
const inset = ({ x, y, width, height }) => ({
  x: x + MARGIN,
  y: y + MARGIN,
  width: width - 2 * MARGIN,
  height: height - 2 * MARGIN,
});

/** @param {Point} point @param {Rect} rect */
export const within = (point, rect, dx = 0, dy = 0) =>
  point.x >= rect.x - dx &&
  point.x <= rect.x + rect.width + dx &&
  point.y >= rect.y - dy &&
  point.y <= rect.y + rect.height + dy;

export class Geometry {
  /** @param {import("./state.js").BoardState} state */
  constructor(state) {
    this.state = state;
    /** @type {Rect | null} */
    this.discard = null;
    /** @type {Map<number, Spot>} */
    this.spots = new Map();
    /** @type {Map<number, Rect>} */
    this.rows = new Map();
    /** @type {Rect[]} */
    this.zones = [];
    this.size = Infinity;
    this.rackSize = TOUCH;
    this.felt = this.rack = { x: 0, y: 0, width: 0, height: 0 };
  }

  /** Lay the rack out in the room that it has, and return the height that it then needs.
   * @param {number} outerWidth @param {number} boardHeight */
  fitRack(outerWidth, boardHeight) {
    const { rack, draft, skin, fanned } = this.state;
    const [width, count] = [outerWidth - 2 * MARGIN, draft.hand.length];
    const mostLines = boardHeight > 450 ? 4 : 2;
    let lines = fanned ? 1 : clamp(rack.extent.lines, 2, mostLines);
    while (!fanned && lines < mostLines && (width * lines) / (count + 2) < LEGIBLE) lines++;
    const used = rack.extent.columns * LEGIBLE <= width && rack.lines === lines ? rack.extent.columns : 0;
    const roomy = clamp(Math.floor(width / TOUCH), 8, 16);
    // A fan closes up as cards leave it, like a hand of real ones.
    const columns = fanned ? Math.max(1, count) : Math.max(roomy, used, Math.ceil((count + 2) / lines));
    rack.reshape(lines, columns);
    rack.admit(draft.hand.map((piece) => piece.id));

    const tallest = (boardHeight * (fanned ? 0.24 : 0.3)) / lines / skin.height;
    const size = fanned ? Math.min(tallest, width / 5.5, 92) : Math.min(tallest, width / columns - 2, 62);
    this.rackSize = fanned ? Math.min(size, (width - 2 * MARGIN) / (1 + FAN_PITCH * (count - 1))) : size;
    return lines * (size * skin.height + MARGIN) + MARGIN + (fanned ? 14 : 0);
  }

  /** Find the spot of every piece. @param {{felt: Rect, rack: Rect, discard: Rect | null}} boxes On the board. */
  measure({ felt, rack, discard }) {
    this.felt = inset(felt);
    this.rack = inset(rack);
    this.discard = discard;
    this.spots.clear();
    for (const { id } of this.state.draft.held) this.spots.set(id, this.slotSpot(this.state.rack.slots.indexOf(id)));
    this.#measureFelt();
  }

  /** @param {number} slot @returns {Spot} */
  slotSpot(slot) {
    const { rack, fanned, skin } = this.state;
    const [column, size] = [slot % rack.columns, this.rackSize];
    if (fanned) {
      const reach = Math.min(this.rack.width - size - 2 * MARGIN, size * 0.7 * (rack.columns - 1));
      const turn = column / Math.max(1, rack.columns - 1) - 0.5;
      const x = this.rack.x + (this.rack.width - size) / 2 + turn * reach;
      return { x, y: this.rack.y + 4 + turn * turn * 36 - turn * size * 0.1, size, angle: turn * 12, order: column };
    }
    const pitch = this.rack.width / rack.columns;
    const y = this.rack.y - 2 + Math.floor(slot / rack.columns) * (size * skin.height + MARGIN);
    return { x: this.rack.x + column * pitch + (pitch - size) / 2, y, size, order: column };
  }

  #measureFelt() {
    const { draft, skin, zoneNames } = this.state;
    const count = Math.max(1, zoneNames.length);
    const widths = draft.rows.map((row) => ({ key: row.key, width: 1 + (row.pieces.length - 1) * skin.pitch }));
    const items = [...widths, { key: NEW_ROW, width: 1.2 }].map((it) => ({
      ...it,
      place: this.state.places.get(it.key),
    }));
    const groups = Array.from({ length: count }, (_, zone) => items.filter((it) => this.state.zoneOf(it.key) === zone));
    this.zones = this.#share(groups.map((group) => group.reduce((sum, it) => sum + it.width, 0)));
    const zones = groups.map((group, at) => ({ rect: this.zones[at], items: group }));
    const largest = Math.min(this.state.size, clamp(this.felt.width / 8.5, 44, skin.widest) * skin.zoom);
    const { size, places } = pack(zones, largest, skin.height);
    this.size = this.state.size = size;
    this.rows.clear();
    for (const { rect, items: group } of zones) {
      for (const { key, width } of group) {
        const place = places.get(key) ?? { line: 0, x: 0 };
        if (key !== NEW_ROW) this.state.places.set(key, place);
        const y = rect.y + place.line * size * skin.height * LEADING;
        this.rows.set(key, { x: rect.x + place.x * size, y, width: width * size, height: size * skin.height });
      }
    }
    for (const row of draft.rows) {
      const { x, y } = /** @type {Rect} */ (this.rows.get(row.key));
      row.pieces.forEach(({ id }, order) => this.spots.set(id, { x: x + order * skin.pitch * size, y, size, order }));
    }
  }

  /** Cut the felt into one zone for each owner, along its longer side. @param {number[]} loads */
  #share(loads) {
    const { felt } = this;
    if (loads.length === 1) return [felt];
    const across = felt.width > felt.height * 1.3;
    const weights = loads.map((load) => Math.max(1, Math.ceil(load / (across ? 14 : 5.5))) + 0.4);
    const total = weights.reduce((sum, weight) => sum + weight);
    let start = 0;
    return weights.map((weight) => {
      const [from, share] = [start / total, weight / total];
      start += weight;
      return across
        ? {
            x: felt.x + from * felt.width,
            y: felt.y + LABEL,
            width: share * felt.width - MARGIN,
            height: felt.height - LABEL,
          }
        : { x: felt.x, y: felt.y + from * felt.height + LABEL, width: felt.width, height: share * felt.height - LABEL };
    });
  }

  /** @param {Point} point @returns {Target | null} */
  targetAt(point) {
    const { draft, skin, rack } = this.state;
    if (this.discard && within(point, this.discard, MARGIN, MARGIN)) return { kind: "discard" };
    if (within(point, this.rack, 2 * MARGIN, 2 * MARGIN)) {
      const distances = rack.slots.map((_, slot) => {
        const { x, y, size } = this.slotSpot(slot);
        return Math.hypot(x + size / 2 - point.x, y + (size * skin.height) / 2 - point.y);
      });
      return { kind: "rack", slot: distances.indexOf(Math.min(...distances)) };
    }
    if (!within(point, this.felt, MARGIN, MARGIN)) return null;
    const { size } = this;
    for (const reach of [0, 0.25, 0.7]) {
      for (const row of draft.rows) {
        const rect = /** @type {Rect} */ (this.rows.get(row.key));
        if (within(point, rect, reach * size, size * 0.11) && !this.#onFreeSpot(point)) {
          const index = clamp(Math.round((point.x - rect.x) / (size * skin.pitch)), 0, row.pieces.length);
          return { kind: "row", key: row.key, index };
        }
      }
    }
    const zone = this.zones[this.state.zoneOf(NEW_ROW)];
    if (!within(point, zone, MARGIN, MARGIN) || this.#onFreeSpot(point)) return { kind: "felt" };
    const line = Math.max(0, Math.floor((point.y - zone.y) / (size * skin.height * LEADING)));
    return { kind: "felt", place: { line, x: Math.max(0, (point.x - zone.x) / size - 0.5) } };
  }

  /** @param {Point} point */
  #onFreeSpot(point) {
    return within(point, /** @type {Rect} */ (this.rows.get(NEW_ROW)));
  }

  /** The box that shows where a drop would go. @param {Target} target @returns {Rect | null} */
  targetRect(target) {
    const { skin } = this.state;
    const { size } = this;
    if (target.kind === "discard") return this.discard;
    if (target.kind === "rack") {
      const { x, y, size: width } = this.slotSpot(target.slot ?? 0);
      return { x, y, width, height: width * skin.height };
    }
    const row = /** @type {Rect} */ (this.rows.get(target.kind === "row" ? target.key : NEW_ROW));
    if (target.kind === "row") {
      const atEnd = target.index * skin.pitch * size > row.width - size + 1;
      return { ...row, x: row.x + (atEnd ? row.width : target.index * skin.pitch * size) - 3, width: 6 };
    }
    if (!target.place) return row;
    const zone = this.zones[this.state.zoneOf(NEW_ROW)];
    return {
      ...row,
      x: zone.x + target.place.x * size,
      y: zone.y + target.place.line * row.height * LEADING,
      width: size,
    };
  }
}
