/** When a late answer changes what is under the finger, a tap that was meant for what was there must do nothing. */

const MILLISECONDS = 900;

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** @param {Event} event */
function swallow(event) {
  if (!event.isTrusted) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Make an element, whose controls have just changed or moved, take no press for a moment.
 * @param {Element} element */
export function holdTaps(element, milliseconds = MILLISECONDS) {
  const release = () => {
    element.classList.remove("held");
    element.removeEventListener("click", swallow, true);
  };
  // The class turns pointers away, and the listener the keyboard.
  element.classList.add("held");
  element.addEventListener("click", swallow, true);
  clearTimeout(timers.get(element));
  timers.set(element, setTimeout(release, milliseconds));
}
