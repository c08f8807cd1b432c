/** Draws the board. Each piece is one element for life, moved by its transform, so every move is animated. */

import { codesOf } from "../../games/identity.js";
import { meldName } from "../../games/meld-names.js";
import { fill, h, reducedMotion } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { FACE_DOWN } from "../model/state.js";
import { cover, Marks } from "./marks.js";

const DRAWN_WIDTH = 60;
const STAGGER = 140;
const LONGEST_STAGGER = 1000;

/** @typedef {import("../layout/geometry.js").Spot} Spot */
/** @typedef {{from?: Element | null, staggered?: boolean, reveal?: number}} Motion */

/** @param {Spot} spot */
const transformOf = ({ x, y, size, angle = 0 }) =>
  `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${size / DRAWN_WIDTH})`;

/** @param {HTMLElement} element @param {Spot} spot */
export function moveTo(element, spot) {
  element.style.transform = transformOf(spot);
}

export class Renderer {
  /** Where each piece was last drawn, and where on the board those that were just dragged are. @type {Map<number, Spot>} */
  #drawn = new Map();
  /** @type {Map<number, Spot>} */
  dropped = new Map();
  /** @type {Map<number, HTMLElement>} */
  elements = new Map();

  /** @param {import("../model/state.js").BoardState} state @param {import("../layout/geometry.js").Geometry} geometry
   * @param {import("../judging.js").Judging} judging */
  constructor(state, geometry, judging) {
    this.state = state;
    this.geometry = geometry;
    this.marks = new Marks(state, geometry, judging);
    this.onFelt = h("div", "layer");
    this.content = h("div", "felt-content", this.marks.outlines, this.onFelt, this.marks.freeSpot);
    this.felt = h("div", { class: "felt", role: "group", "aria-label": t("board.table") }, this.content);
    this.dock = h("div", "dock");
    this.rack = h("div", "rack");
    this.shelf = h("div", "shelf", this.rack);
    this.onRack = h("div", {
      class: "layer over-rack",
      role: "group",
      "aria-label": t("board.rack"),
      "aria-describedby": "keys",
    });
    // Two quick taps on a piece are a gesture of their own.
    for (const layer of [this.onFelt, this.onRack, this.marks.freeSpot]) layer.dataset.repeats = "";
    this.caret = h("div", { class: "caret", hidden: true });
    const keys = h("p", { id: "keys", class: "unseen" }, t("board.keys"));
    const parts = [this.felt, this.dock, this.shelf, this.onRack, this.marks.rackMelds, this.caret, keys];
    this.element = h("div", `board board-${state.skin.name}`, parts);
  }

  /** An element's box, relative to the board. @param {Element} element @returns {Rect} */
  #rectOf(element) {
    const [box, origin] = [element.getBoundingClientRect(), this.element.getBoundingClientRect()];
    return { x: box.x - origin.x, y: box.y - origin.y, width: box.width, height: box.height };
  }

  /** @param {Element} element @returns {Spot} */
  #middleOf(element) {
    const { x, y, width, height } = this.#rectOf(element);
    return { x: x + width / 2 - 12, y: y + height / 2 - 16, size: 24, order: 0 };
  }

  /** Show a piece that goes from one thing to another, and stays on neither.
   * @param {HTMLElement} face @param {Element} from @param {Element} to */
  fly(face, from, to) {
    if (reducedMotion()) return;
    const element = this.element.appendChild(h("div", { class: "flying", "aria-hidden": "true" }, face));
    const transform = [from, to].map((it) => transformOf({ ...this.#middleOf(it), size: 34 }));
    element.animate({ transform }, { duration: 550, easing: "ease-in-out" }).onfinish = () => element.remove();
  }

  fitRack() {
    const [{ style }, { rack }] = [this.rack, this.geometry];
    style.height = `${rack.fit(this.shelf.clientWidth, this.element.clientHeight)}px`;
    style.width = `${rack.width}px`;
    style.setProperty("--line-height", `${rack.lineHeight}px`);
    style.setProperty("--ledge", `${rack.ledge}px`);
    this.dock.style.setProperty("--card", `${rack.dealtSize}px`);
    this.rack.classList.toggle("fanned", this.state.fanned);
  }

  get pans() {
    return this.state.zoom !== null || !this.geometry.fits;
  }

  /** @param {Motion} motion Where new pieces come from, whether one by one, and a piece to bring into view. */
  draw({ from, staggered, reveal } = {}) {
    const { geometry, state } = this;
    const focused = [...this.elements].find(([, element]) => element === document.activeElement)?.[0];
    const pile = this.element.querySelector(".discard");
    const boxes = { felt: this.#rectOf(this.felt), rack: this.#rectOf(this.rack), discard: pile && this.#rectOf(pile) };
    geometry.measure(boxes);
    this.element.classList.toggle("panning", this.pans);
    this.felt.tabIndex = this.pans ? 0 : -1;
    this.content.style.height = `${geometry.contentHeight}px`;
    if (reveal !== undefined) this.reveal(reveal);
    geometry.scroll = this.felt.scrollTop;

    const arrivals = this.#setStarts(from && !reducedMotion() ? this.#middleOf(from) : null);
    const step = staggered ? Math.min(STAGGER, LONGEST_STAGGER / arrivals.length) : 0;
    const delays = new Map(arrivals.map((id, at) => [id, at * step]));
    state.shown.rows.forEach((row, at) => this.#drawRow(row, at, delays));
    for (const piece of state.held) this.#drawPiece(piece, delays);
    this.marks.draw();
    this.#drawn = new Map(geometry.spots);
    this.#keepTabStop(focused);
  }

  /** The elements that hold pieces, one for each meld and then the rack, with their pieces as they are read.
   * @returns {[Element, number[]][]} */
  #holders() {
    const { onFelt, state } = this;
    const { rows } = state.shown;
    while (onFelt.children.length > rows.length) onFelt.lastChild?.remove();
    while (onFelt.children.length < rows.length) onFelt.append(h("div", { class: "layer", role: "group" }));
    const held = state.held.map(({ id }) => id);
    held.sort((a, b) => state.rack.slots.indexOf(a) - state.rack.slots.indexOf(b));
    const melds = rows.map(({ pieces }) => pieces.map(({ id }) => id));
    return [...melds, held].map((ids, at) => [onFelt.children[at] ?? this.onRack, ids]);
  }

  /** Put each piece in its holder, where it starts from. Return the ids of those that are new. @param {Spot | null} origin */
  #setStarts(origin) {
    const { geometry, elements } = this;
    const holders = this.#holders();
    const arrivals = holders.flatMap(([, ids]) => ids.filter((id) => !elements.has(id)));
    for (const [id, element] of elements) {
      if (!holders.some(([holder, ids]) => holder === element.parentNode && ids.includes(id))) element.remove();
      if (!geometry.spots.has(id)) elements.delete(id);
    }
    /** @type {HTMLElement[]} */
    const moved = [];
    for (const [holder, ids] of holders) {
      ids.forEach((id, at) => {
        const element = elements.get(id) ?? h("button", { class: "piece", "data-id": id, tabindex: -1 });
        if (holder.children[at] !== element)
          elements.set(id, holder.insertBefore(element, holder.children[at] ?? null));
        else if (!this.dropped.has(id)) return;
        const [spot, last] = [/** @type {Spot} */ (geometry.spots.get(id)), this.#drawn.get(id)];
        const start = this.dropped.get(id) ?? (last?.onFelt ? geometry.toBoard(last) : last) ?? origin;
        element.style.transition = "none";
        moveTo(element, !start ? spot : spot.onFelt ? geometry.toFelt(start) : start);
        if (origin && !last) element.style.opacity = "0";
        moved.push(element);
      });
    }
    this.dropped.clear();
    if (moved.length) this.element.getBoundingClientRect(); // Fixes where they start from.
    for (const element of moved) element.style.transition = "";
    return arrivals;
  }

  /** @param {Row} row @param {number} at @param {Map<number, number>} delays */
  #drawRow({ key, pieces }, at, delays) {
    const { skin, reader, owners } = this.state;
    const codes = codesOf(pieces);
    const isHidden = codes.includes(FACE_DOWN);
    const faces = reader && codes.includes(skin.joker) && !isHidden ? reader.faces(codes) : [];
    const meld = isHidden ? codes.map((code) => this.#label(code)).join(", ") : meldName(skin, reader, codes);
    const owner = owners.get(key);
    const name = t("board.meld", { number: at + 1, meld }) + (owner ? ` (${owner.name})` : "");
    this.onFelt.children[at].setAttribute("aria-label", name);
    for (const piece of pieces) this.#drawPiece(piece, delays, piece.code === skin.joker ? faces.shift() : [], at);
  }

  /** @param {string} code */
  #label(code) {
    return code === FACE_DOWN ? t("piece.face_down") : this.state.skin.label(code);
  }

  /** @param {Piece} piece @param {Map<number, number>} delays @param {string[]} [faces] @param {number} [row] */
  #drawPiece({ id, code }, delays, faces = [], row) {
    const { state } = this;
    const { skin, selection, draft, marked, hinted } = state;
    const element = /** @type {HTMLElement} */ (this.elements.get(id));
    const spot = /** @type {Spot} */ (this.geometry.spots.get(id));
    // The order of picking matters in a word, so it is shown.
    const order = skin.typed ? selection.indexOf(id) + 1 : 0;
    const look = `${code} ${faces} ${order}`;
    if (element.dataset.look !== look) {
      const face = code === FACE_DOWN ? skin.back() : skin.draw(code, faces);
      fill(element, h("span", { "aria-hidden": "true" }, face, order > 0 && h("b", "order", order)));
    }
    Object.assign(element.dataset, { code, look, faces: faces.join(), row: row ?? "rack", order: spot.order });
    const name = faces.length ? t("piece.joker_as", { face: faces.map(skin.label).join(" / ") }) : this.#label(code);
    element.setAttribute("aria-label", marked.has(id) ? `${name}, ${t("board.new")}` : name);
    element.setAttribute("aria-pressed", String(selection.includes(id)));
    element.classList.toggle("marked", marked.has(id));
    element.classList.toggle("hinted", hinted.has(id));
    element.classList.toggle("laid", row !== undefined && draft.owns(id));
    element.classList.toggle("face-down", code === FACE_DOWN);
    element.classList.toggle("fixed", !state.canMove(id));
    element.classList.toggle("ghost", state.dragged.includes(id));
    Object.assign(element.style, { zIndex: spot.order + 1, opacity: "", transitionDelay: `${delays.get(id) ?? 0}ms` });
    moveTo(element, spot);
  }

  /** One piece takes the Tab key; the arrows go on from it. @param {number} [focused] The piece that had the focus. */
  #keepTabStop(focused) {
    const { elements } = this;
    const stop = [...elements].find(([, element]) => element.tabIndex === 0)?.[0];
    const id = stop ?? this.state.rack.slots.find((it) => it !== null) ?? elements.keys().next().value;
    const element = elements.get(id ?? 0);
    if (element) element.tabIndex = 0;
    if (focused !== undefined) (elements.get(focused) ?? element)?.focus({ preventScroll: true });
  }

  /** @param {number} id */
  focus(id) {
    for (const [other, element] of this.elements) element.tabIndex = other === id ? 0 : -1;
    this.reveal(id);
    this.elements.get(id)?.focus({ preventScroll: true });
  }

  /** Scroll the felt as little as will show a piece. @param {number} id */
  reveal(id) {
    const [spot, { felt }] = [this.geometry.spots.get(id), this];
    if (!spot?.onFelt) return;
    const bottom = spot.y + spot.size * this.state.skin.height + 6;
    felt.scrollTop = Math.min(spot.y - 10, Math.max(felt.scrollTop, bottom - felt.clientHeight));
  }

  /** @param {Target | null} target */
  aim(target) {
    const rect = target && this.geometry.targetRect(target);
    this.caret.hidden = !rect;
    this.caret.classList.toggle("between", target?.kind === "row");
    if (rect) cover(this.caret, rect);
  }
}
