/** Mouse and touch: tap, double tap, hold and drag. */

import { moveTo } from "./render.js";

const SLOP = 7;
const HOLD = 400;
const DOUBLE_TAP = 350;

/** @typedef {import("./moves.js").Moves} Moves */
/** @typedef {import("./render.js").Renderer} Renderer */
/** @typedef {{pointer: number, id: number | null, start: Point, origin: DOMRect, timer: number, held: boolean}} Press */

/** @param {EventTarget | null} target */
export function pieceId(target) {
  const id = /** @type {Element} */ (target).closest?.(".piece")?.getAttribute("data-id");
  return id ? Number(id) : null;
}

/** Pieces that follow the pointer, with a ghost of each left where it was. */
class Drag {
  /** @param {Moves} moves @param {Renderer} renderer @param {number[]} ids */
  constructor(moves, renderer, ids) {
    this.moves = moves;
    this.renderer = renderer;
    this.ids = ids;
    this.elements = ids.map((id) => /** @type {HTMLElement} */ (renderer.elements.get(id)));
    this.ghosts = this.elements.map((element) => {
      const ghost = /** @type {HTMLElement} */ (element.cloneNode(true));
      ghost.className = "ghost";
      ghost.inert = true;
      element.classList.add("dragged");
      return renderer.pieces.appendChild(ghost);
    });
    renderer.element.classList.add("dragging");
  }

  /** @param {Point} point */
  follow(point) {
    const { geometry, state } = this.moves;
    const { renderer } = this;
    const size = Math.max(geometry.rackSize, geometry.size) * 1.05;
    // Above the pointer, so that neither a finger nor the piece hides the place that it is going to.
    const [x, y] = [point.x - size / 2, point.y - size * state.skin.height * 0.85];
    this.elements.forEach((element, at) => moveTo(element, { x: x + at * size * state.skin.pitch, y, size }));
    renderer.aim(this.moves.targetFor(this.ids, point));
  }

  end() {
    this.ghosts.forEach((ghost) => ghost.remove());
    this.elements.forEach((element) => element.classList.remove("dragged"));
    this.renderer.element.classList.remove("dragging");
    this.renderer.aim(null);
  }
}

/** @param {Moves} moves @param {Renderer} renderer @param {AbortSignal} signal */
export function listenToPointer(moves, renderer, signal) {
  /** @type {Press | null} */
  let press = null;
  /** @type {Drag | null} */
  let drag = null;
  let lastTap = { id: 0, time: 0 };
  /** @param {PointerEvent} event @param {DOMRect} origin */
  const pointOf = (event, origin) => ({ x: event.clientX - origin.x, y: event.clientY - origin.y });

  /** @param {PointerEvent} event */
  function down(event) {
    if (press || event.button || moves.state.busy || /** @type {Element} */ (event.target).closest(".dock")) return;
    const [id, origin] = [pieceId(event.target), renderer.element.getBoundingClientRect()];
    const timer = setTimeout(() => {
      if (!press || id === null || !moves.state.canMove(id)) return;
      press.held = true;
      moves.select(moves.state.restOfRow(id));
    }, HOLD);
    press = { pointer: event.pointerId, id, origin, start: pointOf(event, origin), timer, held: false };
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (press?.pointer !== event.pointerId || press.id === null) return;
    const point = pointOf(event, press.origin);
    if (!drag && Math.hypot(point.x - press.start.x, point.y - press.start.y) > SLOP && moves.state.canMove(press.id)) {
      clearTimeout(press.timer);
      drag = new Drag(
        moves,
        renderer,
        moves.state.selection.includes(press.id) ? [...moves.state.selection] : [press.id],
      );
    }
    drag?.follow(point);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (press?.pointer !== event.pointerId) return;
    const [{ id, timer, held, origin }, dragged] = [press, drag];
    const point = pointOf(event, origin);
    clearTimeout(timer);
    press = drag = null;
    dragged?.end();
    if (event.type === "pointercancel") moves.effects.draw();
    else if (dragged) moves.drop(dragged.ids, moves.targetFor(dragged.ids, point));
    else if (held) return;
    else if (id === lastTap.id && event.timeStamp - lastTap.time < DOUBLE_TAP && moves.state.draft.rowOf(id)) {
      lastTap.id = 0;
      moves.drop([id], { kind: "rack" });
    } else {
      lastTap = { id: id !== null && !moves.state.selection.length ? id : 0, time: event.timeStamp };
      moves.tap(id, point);
    }
  }

  /** @param {MouseEvent} event */
  function rightClick(event) {
    event.preventDefault();
    const id = pieceId(event.target);
    // A long touch asks for the menu too, but it is a hold.
    if (id !== null && !press && moves.state.draft.rowOf(id)) moves.drop([id], { kind: "rack" });
  }

  renderer.element.addEventListener("pointerdown", down, { signal });
  renderer.element.addEventListener("contextmenu", rightClick, { signal });
  // No click follows a touch on the board: it would land on whatever the touch opened.
  renderer.element.addEventListener(
    "touchend",
    (event) => {
      if (event.cancelable && !(/** @type {Element} */ (event.target).closest(".dock"))) event.preventDefault();
    },
    { signal },
  );
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", up, { signal });
  addEventListener("pointercancel", up, { signal });
}
