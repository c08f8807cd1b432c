/** Mouse and touch: tap, double tap, hold and drag. */

import { moveTo } from "./render.js";

const SLOP = 7;
const HOLD = 400;
const DOUBLE_TAP = 350;

/** @typedef {import("./board.js").Board} Board */
/** @typedef {{pointer: number, id: number | null, start: Point, origin: DOMRect, timer: number, held: boolean}} Press */

/** @param {EventTarget | null} target */
export function pieceId(target) {
  const id = /** @type {Element} */ (target).closest?.(".piece")?.getAttribute("data-id");
  return id ? Number(id) : null;
}

/** Pieces that follow the pointer, with a ghost of each left where it was. */
class Drag {
  /** @param {Board} board @param {number[]} ids */
  constructor(board, ids) {
    this.board = board;
    this.ids = ids;
    this.elements = ids.map((id) => /** @type {HTMLElement} */ (board.renderer.elements.get(id)));
    this.ghosts = this.elements.map((element) => {
      const ghost = /** @type {HTMLElement} */ (element.cloneNode(true));
      ghost.className = "ghost";
      ghost.inert = true;
      element.classList.add("dragged");
      return board.renderer.pieces.appendChild(ghost);
    });
    board.element.classList.add("dragging");
  }

  /** @param {Point} point */
  follow(point) {
    const { geometry, skin, renderer } = this.board;
    const size = Math.max(geometry.rackSize, geometry.size) * 1.05;
    // Above the pointer, so that neither a finger nor the piece hides the place that it is going to.
    const [x, y] = [point.x - size / 2, point.y - size * skin.height * 0.85];
    this.elements.forEach((element, at) => moveTo(element, { x: x + at * size * skin.pitch, y, size }));
    renderer.aim(this.board.targetFor(this.ids, point));
  }

  end() {
    this.ghosts.forEach((ghost) => ghost.remove());
    this.elements.forEach((element) => element.classList.remove("dragged"));
    this.board.element.classList.remove("dragging");
    this.board.renderer.aim(null);
  }
}

/** @param {Board} board @param {AbortSignal} signal */
export function listenToPointer(board, signal) {
  /** @type {Press | null} */
  let press = null;
  /** @type {Drag | null} */
  let drag = null;
  let lastTap = { id: 0, time: 0 };
  /** @param {PointerEvent} event @param {DOMRect} origin */
  const pointOf = (event, origin) => ({ x: event.clientX - origin.x, y: event.clientY - origin.y });

  /** @param {PointerEvent} event */
  function down(event) {
    if (press || event.button || board.busy || /** @type {Element} */ (event.target).closest(".dock")) return;
    const [id, origin] = [pieceId(event.target), board.element.getBoundingClientRect()];
    const timer = setTimeout(() => {
      if (!press || id === null || !board.canMove(id)) return;
      press.held = true;
      board.select(board.restOfRow(id));
    }, HOLD);
    press = { pointer: event.pointerId, id, origin, start: pointOf(event, origin), timer, held: false };
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (press?.pointer !== event.pointerId || press.id === null) return;
    const point = pointOf(event, press.origin);
    if (!drag && Math.hypot(point.x - press.start.x, point.y - press.start.y) > SLOP && board.canMove(press.id)) {
      clearTimeout(press.timer);
      drag = new Drag(board, board.selection.includes(press.id) ? [...board.selection] : [press.id]);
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
    if (event.type === "pointercancel") board.draw();
    else if (dragged) board.drop(dragged.ids, board.targetFor(dragged.ids, point));
    else if (held) return;
    else if (id === lastTap.id && event.timeStamp - lastTap.time < DOUBLE_TAP && board.draft.rowOf(id)) {
      lastTap.id = 0;
      board.drop([id], { kind: "rack" });
    } else {
      lastTap = { id: id !== null && !board.selection.length ? id : 0, time: event.timeStamp };
      board.tap(id, point);
    }
  }

  /** @param {MouseEvent} event */
  function rightClick(event) {
    event.preventDefault();
    const id = pieceId(event.target);
    // A long touch asks for the menu too, but it is a hold.
    if (id !== null && !press && board.draft.rowOf(id)) board.drop([id], { kind: "rack" });
  }

  board.element.addEventListener("pointerdown", down, { signal });
  board.element.addEventListener("contextmenu", rightClick, { signal });
  // No click follows a touch on the board: it would land on whatever the touch opened.
  board.element.addEventListener(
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
