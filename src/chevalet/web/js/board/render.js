/** Draws the board. Each piece is one element for life, moved by its transform, so every move is animated. */

import { fill, h, reducedMotion } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { NEW_ROW } from "./geometry.js";

const DRAWN_WIDTH = 60;
const STAGGER = 140;
const LONGEST_STAGGER = 1000;

/** @param {HTMLElement} element @param {Point & {size: number, angle?: number}} spot */
export function moveTo(element, { x, y, size, angle = 0 }) {
  element.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${size / DRAWN_WIDTH})`;
}

/** @param {HTMLElement} element @param {Rect} rect */
export function cover(element, { x, y, width, height }) {
  Object.assign(element.style, { transform: `translate(${x}px, ${y}px)`, width: `${width}px`, height: `${height}px` });
  return element;
}

export class Renderer {
  /** @param {import("./state.js").BoardState} state @param {import("./geometry.js").Geometry} geometry
   * @param {HTMLElement | null} dock The piles, in a game that has them. */
  constructor(state, geometry, dock) {
    this.state = state;
    this.geometry = geometry;
    this.felt = h("div", "felt");
    this.rack = h("div", "rack");
    this.element = h("div", `board board-${state.skin.name}`, this.felt, dock, this.rack);
    /** @type {Map<number, HTMLElement>} */
    this.elements = new Map();
    this.outlines = h("div", { class: "outlines", "aria-hidden": "true" });
    this.freeSpot = h("button", { class: "free-spot", "aria-label": t("board.new_meld") }, icon("plus"));
    this.caret = h("div", { class: "caret", hidden: true });
    this.pieces = h("div", {
      class: "layer",
      role: "group",
      "aria-label": t("board.pieces"),
      "aria-describedby": "keys",
    });
    const keys = h("p", { id: "keys", class: "unseen" }, t("board.keys"));
    this.element.append(this.outlines, this.pieces, this.freeSpot, this.caret, keys);
  }

  /** An element's box, relative to the board. @param {Element} element @returns {Rect} */
  #rectOf(element) {
    const [box, origin] = [element.getBoundingClientRect(), this.element.getBoundingClientRect()];
    return { x: box.x - origin.x, y: box.y - origin.y, width: box.width, height: box.height };
  }

  #measure() {
    this.rack.style.height = `${this.geometry.fitRack(this.rack.clientWidth, this.element.clientHeight)}px`;
    this.rack.style.setProperty("--lines", String(this.state.rack.lines));
    const pile = this.element.querySelector(".discard");
    const discard = pile && this.#rectOf(pile);
    this.geometry.measure({ felt: this.#rectOf(this.felt), rack: this.#rectOf(this.rack), discard });
  }

  /** @param {{from?: Element | null, staggered?: boolean}} motion Where new pieces come from, and whether one by one. */
  draw({ from, staggered } = {}) {
    const { geometry } = this;
    const { draft } = this.state;
    this.#measure();
    const hadFocus = this.pieces.contains(document.activeElement);
    for (const [id, element] of this.elements) {
      if (!geometry.spots.has(id) && this.elements.delete(id)) element.remove();
    }
    const origin = from && !reducedMotion() ? { ...this.#rectOf(from), size: 20 } : null;
    const arrivals = [...geometry.spots].filter(([id]) => !this.elements.has(id));
    for (const [id, spot] of arrivals) {
      const element = h("button", { class: "piece", "data-id": id, tabindex: -1 });
      moveTo(element, origin ?? spot);
      element.style.opacity = origin ? "0" : "";
      this.elements.set(id, this.pieces.appendChild(element));
    }
    if (origin) this.pieces.getBoundingClientRect(); // Fixes where the arrivals start from.

    const step = staggered ? Math.min(STAGGER, LONGEST_STAGGER / arrivals.length) : 0;
    const delays = new Map(arrivals.map(([id], at) => [id, at * step]));
    draft.rows.forEach((row, at) => {
      const faces = [...(this.state.marks.get(row.key)?.faces ?? [])];
      const meld = row.pieces.map((piece) => this.state.skin.label(piece.code)).join(", ");
      const where = t("board.in_meld", { number: at + 1, meld });
      for (const piece of row.pieces) {
        this.#drawPiece(piece, where, delays, piece.code === this.state.skin.joker ? faces.shift() : undefined, at);
      }
    });
    for (const piece of draft.held) this.#drawPiece(piece, t("board.on_rack"), delays);
    this.#drawOutlines();
    this.#keepTabStop(hadFocus);
  }

  /** @param {Piece} piece @param {string} where @param {Map<number, number>} delays
   * @param {string[]} [faces] @param {number} [row] */
  #drawPiece({ id, code }, where, delays, faces = [], row) {
    const { skin, selection, draft, marked, hinted } = this.state;
    const element = /** @type {HTMLElement} */ (this.elements.get(id));
    const spot = /** @type {import("./geometry.js").Spot} */ (this.geometry.spots.get(id));
    if (element.dataset.code !== code || element.dataset.faces !== faces.join())
      fill(element, h("span", { "aria-hidden": "true" }, skin.draw(code, faces)));
    Object.assign(element.dataset, { code, faces: faces.join(), row: row ?? "rack", order: spot.order });
    const name = faces.length ? t("piece.joker_as", { face: faces.map(skin.label).join(" / ") }) : skin.label(code);
    element.setAttribute("aria-label", `${name}${marked.has(id) ? `, ${t("board.new")}` : ""}, ${where}`);
    element.setAttribute("aria-pressed", String(selection.includes(id)));
    element.classList.toggle("marked", marked.has(id));
    element.classList.toggle("hinted", hinted.has(id));
    element.classList.toggle("laid", row !== undefined && draft.owns(id));
    Object.assign(element.style, { zIndex: spot.order + 1, opacity: "", transitionDelay: `${delays.get(id) ?? 0}ms` });
    if (!element.classList.contains("dragged")) moveTo(element, spot);
  }

  #drawOutlines() {
    const { geometry } = this;
    const { marks, zoneNames, editable, selection, draft } = this.state;
    const settled = new Set(draft.start.map((row) => row.pieces.map((piece) => piece.id).join()));
    const outlines = draft.rows.flatMap((row) => {
      const mark = marks.get(row.key);
      if (!mark || (!mark.fault && settled.has(row.pieces.map((piece) => piece.id).join()))) return [];
      const outline = h("div", `outline ${mark.fault ? "invalid" : "valid"}`);
      return cover(outline, /** @type {Rect} */ (geometry.rows.get(row.key)));
    });
    const zones = zoneNames.map((name, at) => cover(h("div", "zone", h("span", "", name)), geometry.zones[at]));
    fill(this.outlines, zones, outlines);
    cover(this.freeSpot, /** @type {Rect} */ (geometry.rows.get(NEW_ROW)));
    this.freeSpot.hidden = !editable;
    this.freeSpot.classList.toggle("ready", selection.length > 0);
  }

  /** One piece takes the Tab key; the arrows go on from it. @param {boolean} hadFocus */
  #keepTabStop(hadFocus) {
    if (this.pieces.querySelector("[tabindex='0']")) return;
    const first = this.state.rack.slots.find((id) => id !== null) ?? this.elements.keys().next().value;
    const element = this.elements.get(first ?? 0);
    if (element) element.tabIndex = 0;
    if (hadFocus) element?.focus();
  }

  /** @param {number} id */
  focus(id) {
    for (const [other, element] of this.elements) element.tabIndex = other === id ? 0 : -1;
    this.elements.get(id)?.focus({ preventScroll: true });
  }

  /** @param {Target | null} target */
  aim(target) {
    const rect = target && this.geometry.targetRect(target);
    this.caret.hidden = !rect;
    this.caret.classList.toggle("between", target?.kind === "row");
    if (rect) cover(this.caret, rect);
  }
}
