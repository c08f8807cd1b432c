/**
 * Swallows the second half of a double tap. A press often puts something else under the finger, and the second tap
 * would land on that.
 *
 * A *key* is meant to be tapped in quick succession: it has the attribute `data-repeats`, or is in an element that has.
 * A key that follows a key always counts, even if the first has changed the keys.
 */

const MILLISECONDS = 600;
const REACH = 36;

/** @typedef {{x: number, y: number, time: number, isKey: boolean}} Tap */
/** A tap on a control, and where that control stood. @typedef {Tap & {box: DOMRect}} Press */

/** @param {Press} first @param {Tap} tap */
export function isDoubleTap(first, { x, y, time, isKey }) {
  if (time - first.time >= MILLISECONDS || Math.hypot(x - first.x, y - first.y) >= REACH) return false;
  if (first.isKey === isKey) return !isKey;
  // Between a keypad and the buttons round it, a neighbour is meant. Only what has taken the control's place is not.
  const { left, right, top, bottom } = first.box;
  return left <= x && x <= right && top <= y && y <= bottom;
}

/** @param {MouseEvent} event @returns {Tap} */
function tapOf({ clientX: x, clientY: y, timeStamp: time, target }) {
  return { x, y, time, isKey: /** @type {Element} */ (target).closest("[data-repeats]") !== null };
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function shieldFromDoubleTaps() {
  /** @type {Press | null} */
  let last = null;
  let isSwallowing = false;

  addEventListener(
    "pointerdown",
    (event) => {
      isSwallowing = last !== null && isDoubleTap(last, tapOf(event));
      if (isSwallowing) swallow(event);
    },
    { capture: true },
  );
  addEventListener(
    "click",
    (event) => {
      if (!event.detail) return; // From a keyboard or a script.
      if (isSwallowing) return swallow(event);
      const control = /** @type {Element} */ (event.target).closest("button, a");
      if (!control || control.closest("[aria-disabled='true']")) return;
      last = { ...tapOf(event), box: control.getBoundingClientRect() };
      if (last.isKey || control.hasAttribute("aria-disabled")) return;
      control.setAttribute("aria-disabled", "true");
      setTimeout(() => control.removeAttribute("aria-disabled"), MILLISECONDS);
    },
    { capture: true },
  );
}
