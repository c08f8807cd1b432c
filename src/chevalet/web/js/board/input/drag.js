/** Copies of some pieces that follow the pointer. The pieces themselves stay where they are, faded, until the drop. */

import { h } from "../../lib/dom.js";
import { moveTo } from "../drawing/render.js";

const EDGE = 30;
const DWELL = 350; // Milliseconds at an edge of the felt before it scrolls: a drag from the rack crosses one.
const SPEED = 5;

export class Drag {
  /** @param {import("./moves.js").Moves} moves @param {import("../drawing/render.js").Renderer} renderer @param {number[]} ids */
  constructor(moves, renderer, ids) {
    this.moves = moves;
    this.renderer = renderer;
    this.ids = ids;
    this.point = { x: 0, y: 0 };
    this.copies = ids.map((id) => {
      const face = renderer.elements.get(id)?.querySelector(".face")?.cloneNode(true);
      return renderer.element.appendChild(h("div", { class: "dragged", "aria-hidden": "true" }, face));
    });
    moves.state.dragged = ids;
    moves.effects.draw();
    this.awayFromEdge = performance.now();
    this.frame = requestAnimationFrame((time) => this.#scroll(time));
  }

  /** @param {number} at */
  #spot(at) {
    const { geometry, state } = this.moves;
    const size = Math.max(geometry.rack.size, geometry.size) * 1.05;
    // Above the pointer, so that neither a finger nor the piece hides the place that it is going to.
    const y = this.point.y - size * state.skin.height * 0.85;
    return { x: this.point.x - size / 2 + at * size * state.skin.pitch, y, size, order: at };
  }

  /** @param {Point} point */
  follow(point) {
    this.point = point;
    this.copies.forEach((copy, at) => moveTo(copy, this.#spot(at)));
    this.renderer.aim(this.moves.targetFor(this.ids, point));
  }

  /** @param {number} time */
  #scroll(time) {
    const { felt, contentHeight } = this.moves.geometry;
    const { y } = this.point;
    const [isAtTop, isAtFoot] = [felt.y, felt.y + felt.height].map((edge) => Math.abs(y - edge) < EDGE);
    if (contentHeight <= felt.height || !(isAtTop || isAtFoot)) this.awayFromEdge = time;
    if (time - this.awayFromEdge > DWELL) {
      this.renderer.felt.scrollTop += isAtTop ? -SPEED : SPEED;
      this.follow(this.point);
    }
    this.frame = requestAnimationFrame((next) => this.#scroll(next));
  }

  end() {
    cancelAnimationFrame(this.frame);
    this.copies.forEach((copy) => copy.remove());
    this.ids.forEach((id, at) => this.renderer.dropped.set(id, this.#spot(at)));
    this.moves.state.dragged = [];
    this.renderer.aim(null);
  }
}
