/** Mouse and touch: tap, double tap, hold and drag. */

import { within } from "../layout/geometry.js";
import { Drag } from "./drag.js";

const SLOP = 9;
const HOLD = 500;
const DOUBLE_TAP = 350;
const SECOND_TAP = 600;

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {number | null} id The piece under it.
 * @property {number[]} meld The pieces of the rack's meld whose mark is under it.
 * @property {boolean} onFreeSpot
 * @property {Point} start
 * @property {number} timer
 * @property {boolean} held
 * @property {Drag | null} drag
 */

/** @param {EventTarget | null} target @param {string} selector */
export const closest = (target, selector) => /** @type {Element} */ (target).closest?.(selector);

/** @param {EventTarget | null} target */
export function pieceId(target) {
  const id = closest(target, ".piece")?.getAttribute("data-id");
  return id ? Number(id) : null;
}

/** @param {EventTarget | null} target */
export const rackMeldIds = (target) =>
  closest(target, ".rack-meld")?.getAttribute("data-ids")?.split(",").map(Number) ?? [];

/** @param {import("./moves.js").Moves} moves @param {import("../drawing/render.js").Renderer} renderer @param {AbortSignal} signal */
export function listenToPointer(moves, renderer, signal) {
  const { state } = moves;
  /** @type {Press | null} */
  let press = null;
  let [usedFreeSpot, skipped] = [-Infinity, -Infinity];
  let lastTap = { id: 0, time: -Infinity };

  /** @param {PointerEvent} event */
  function pointOf(event) {
    const origin = renderer.element.getBoundingClientRect();
    moves.geometry.scroll = renderer.felt.scrollTop;
    return { x: event.clientX - origin.x, y: event.clientY - origin.y };
  }

  /** End the press, and put back what it was dragging. */
  function cancel() {
    if (!press) return;
    const { timer, drag } = press;
    press = null;
    clearTimeout(timer);
    drag?.end();
    if (drag && !signal.aborted) moves.effects.draw();
  }

  /** @param {PointerEvent} event */
  function down(event) {
    // A second finger is a pinch or a palm. And if the last press was never released, this one must still work.
    if (event.isPrimary || !press?.drag) cancel();
    if (!event.isPrimary || event.button || state.busy || closest(event.target, ".dock")) return;
    // To begin a turn skips the others' moves. The felt then changes, so a touch on it does no more.
    const isOnFelt = closest(event.target, ".felt");
    if ((isOnFelt || state.editable) && moves.effects.skip() && isOnFelt) skipped = event.timeStamp;
    if (isOnFelt && event.timeStamp - skipped < SECOND_TAP) return;
    const id = pieceId(event.target);
    const timer = setTimeout(() => {
      if (!press || id === null || !state.canMove(id)) return;
      // With other pieces picked, a long press is only a slow tap.
      if (state.selection.some((it) => it !== id)) return;
      press.held = true;
      moves.select(state.restOfRow(id));
    }, HOLD);
    const [meld, onFreeSpot] = [rackMeldIds(event.target), Boolean(closest(event.target, ".free-spot"))];
    press = { pointer: event.pointerId, id, meld, onFreeSpot, start: pointOf(event), timer, held: false, drag: null };
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (press?.pointer !== event.pointerId) return;
    const [point, { id, meld, start }] = [pointOf(event), press];
    if (!press.drag && Math.hypot(point.x - start.x, point.y - start.y) > SLOP) {
      const ids = id === null ? meld : state.selection.includes(id) ? [...state.selection] : [id];
      clearTimeout(press.timer);
      // On a felt that scrolls, a finger drags a piece only if it is picked, or by setting off sideways.
      const isSideways = Math.abs(point.x - start.x) > 2 * Math.abs(point.y - start.y);
      const mayScroll = event.pointerType !== "mouse" && renderer.pans && within(start, moves.geometry.felt);
      if (mayScroll && !isSideways && !state.selection.includes(id ?? 0)) return cancel();
      if (ids.length && ids.every((it) => state.canMove(it))) press.drag = new Drag(moves, renderer, ids);
    }
    press.drag?.follow(point);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (press?.pointer !== event.pointerId) return;
    if (event.type === "pointercancel" || state.busy) return cancel();
    const [{ id, meld, onFreeSpot, timer, held, drag }, point] = [press, pointOf(event)];
    const [previous, sinceLast] = [lastTap.id, event.timeStamp - lastTap.time];
    lastTap = { id: id !== null && !drag && !state.selection.length ? id : 0, time: event.timeStamp };
    press = null;
    clearTimeout(timer);
    drag?.end();
    if (drag) moves.drop(drag.ids, moves.targetFor(drag.ids, point));
    else if (held) return;
    else if (meld.length) layRackMeld(moves, meld);
    else if (onFreeSpot) {
      // The second half of a double tap that laid the picked pieces must not lay the rack's melds too.
      if (state.selection.length || event.timeStamp - usedFreeSpot > SECOND_TAP) moves.useFreeSpot();
      usedFreeSpot = event.timeStamp;
    } else if (id === previous && sinceLast < DOUBLE_TAP && state.draft.rowOf(id)) {
      lastTap.id = 0;
      moves.drop([id], { kind: "rack" });
    } else {
      moves.tap(id, point);
    }
  }

  /** @param {MouseEvent} event */
  function rightClick(event) {
    event.preventDefault();
    const id = pieceId(event.target);
    // A long touch asks for the menu too, but it is a hold.
    if (id !== null && !press && state.draft.rowOf(id)) moves.drop([id], { kind: "rack" });
  }

  /** No click follows a touch on the board: it would land on whatever the touch opened. @param {TouchEvent} event */
  function endTouch(event) {
    if (event.cancelable && !closest(event.target, ".dock")) event.preventDefault();
  }

  /** A quick drag would otherwise start a fling, and the browser takes the next tap as stopping it. @param {TouchEvent} event */
  function moveTouch(event) {
    if (event.cancelable && (press?.drag || press?.held)) event.preventDefault();
  }

  renderer.element.addEventListener("touchmove", moveTouch, { signal, passive: false });
  renderer.element.addEventListener("pointerdown", down, { signal });
  renderer.element.addEventListener("contextmenu", rightClick, { signal });
  renderer.element.addEventListener("touchend", endTouch, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", up, { signal });
  addEventListener("pointercancel", up, { signal });
  signal.addEventListener("abort", cancel);
}

/** @param {import("./moves.js").Moves} moves @param {number[]} ids Those of a mark, which may be out of date. */
export function layRackMeld(moves, ids) {
  const meld = moves.state.rackMelds.find(({ pieces }) => pieces[0].id === ids[0]);
  if (meld) moves.layMelds([meld.pieces]);
}
