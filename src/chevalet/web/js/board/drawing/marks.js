/** What is drawn around the pieces: how each row reads, where pieces fit, whose a meld is, and the rack's melds. */

import { codesOf } from "../../games/identity.js";
import { fill, h, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";

const ROOM_FOR_WORDS = 90;

/** @param {HTMLElement} element @param {Rect} rect */
export function cover(element, { x, y, width, height }) {
  Object.assign(element.style, { transform: `translate(${x}px, ${y}px)`, width: `${width}px`, height: `${height}px` });
  return element;
}

export class Marks {
  /** @param {import("../model/state.js").BoardState} state @param {import("../layout/geometry.js").Geometry} geometry
   * @param {import("../judging.js").Judging} judging */
  constructor(state, geometry, judging) {
    this.state = state;
    this.geometry = geometry;
    this.judging = judging;
    this.outlines = h("div", { class: "outlines", "aria-hidden": "true" });
    this.freeSpot = h("button", "free-spot");
    this.rackMelds = h("div", "layer over-rack");
  }

  draw() {
    const { shown, fitting } = this.state;
    fill(
      this.outlines,
      shown.rows.map((row, at) => this.#around(row, at, fitting.includes(row.key))),
    );
    this.#drawFreeSpot();
    this.#drawRackMelds();
  }

  /** @param {Row} row @param {number} at @param {boolean} fits */
  #around(row, at, fits) {
    const { state } = this;
    const boxes = this.geometry.rows.get(row.key) ?? [];
    const classes = [];
    if (state.shown === state.draft && !state.isSettled(row)) {
      const fault = this.judging.faultOf(row);
      classes.push(`outline ${fault === undefined ? "unjudged" : fault ? "invalid" : "valid"}`);
    }
    if (fits) classes.push("fits");
    if (boxes.length > 1) classes.push("wrapped");
    const height = (boxes.at(-1)?.y ?? 0) + boxes[0].height - boxes[0].y;
    const marks = classes.map((it) => cover(h("div", { class: it, "data-row": at }), { ...boxes[0], height }));
    const owner = state.owners.get(row.key);
    const size = Math.min(24, boxes[0].height * 0.42);
    const corner = { x: boxes[0].x - 3, y: boxes[0].y + boxes[0].height - size + 3, width: size, height: size };
    return [marks, owner && cover(h("div", "owner", owner.badge()), corner)];
  }

  #drawFreeSpot() {
    const { mayEdit, mayLayAll, selection, dragged, rackMelds } = this.state;
    const [{ freeSpot }, rect] = [this, this.geometry.freeSpot];
    const total = rackMelds.reduce((sum, meld) => sum + meld.value, 0);
    const label = mayLayAll ? t("board.lay_all", { total, count: rackMelds.length }) : t("board.new_meld");
    const hasWords = mayLayAll && rect.width >= ROOM_FOR_WORDS;
    cover(freeSpot, rect);
    if (freeSpot.dataset.look !== label + hasWords) fill(freeSpot, hasWords ? label : icon(mayLayAll ? "lay" : "plus"));
    freeSpot.dataset.look = label + hasWords;
    freeSpot.setAttribute("aria-label", label);
    freeSpot.hidden = !mayEdit;
    freeSpot.classList.toggle("offers", mayLayAll);
    freeSpot.classList.toggle("ready", selection.length + dragged.length > 0);
  }

  #drawRackMelds() {
    const { rackMelds, skin, mayEdit } = this.state;
    const melds = rackMelds.map(({ pieces, value }) => ({
      ids: pieces.map((piece) => piece.id),
      label: t("board.lay_meld", { meld: codesOf(pieces).map(skin.label).join(", "), total: value }),
      value,
    }));
    // A mark that is under a finger has to stay the same element, or the touch would be lost.
    const look = JSON.stringify([melds, mayEdit]);
    if (this.rackMelds.dataset.look !== look) {
      const marks = melds.map(({ ids, label, value }) => {
        const attributes = { class: "rack-meld", "aria-label": label, "data-ids": ids.join(), "data-focus": ids[0] };
        return h("button", attributes, mayEdit && icon("lay"), value);
      });
      refill(this.rackMelds, marks);
      this.rackMelds.dataset.look = look;
    }
    melds.forEach(({ ids }, at) =>
      cover(/** @type {HTMLElement} */ (this.rackMelds.children[at]), this.geometry.rack.under(ids)),
    );
  }
}
