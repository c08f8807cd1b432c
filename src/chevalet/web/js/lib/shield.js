/**
 * Swallows the second half of a double tap. A press often puts something else under the finger, and the second tap
 * would land on that. A control that is meant to be tapped again and again has the attribute `data-repeats`.
 */

const MILLISECONDS = 600;
const REACH = 36;

export function shieldFromDoubleTaps() {
  let last = { x: 0, y: 0, time: -Infinity };
  let isSwallowing = false;

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener(
    "pointerdown",
    (event) => {
      const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < REACH;
      isSwallowing = isNear && event.timeStamp - last.time < MILLISECONDS;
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
      if (control && !control.closest("[data-repeats], [aria-disabled='true']")) {
        last = { x: event.clientX, y: event.clientY, time: event.timeStamp };
        if (control.hasAttribute("aria-disabled")) return;
        control.setAttribute("aria-disabled", "true");
        setTimeout(() => control.removeAttribute("aria-disabled"), MILLISECONDS);
      }
    },
    { capture: true },
  );
}
