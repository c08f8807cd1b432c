/** A button whose meaning changes. It does what it says, and takes no tap that was aimed at what it said before. */

import { h } from "../../lib/dom.js";
import { guarded } from "../../lib/widgets.js";

const HOLD = 700;

/** @typedef {{label: string, act?: () => unknown, isReady?: boolean, hold?: number}} Meaning
 * Without `act`, it only informs. `hold` is for how many milliseconds it takes no tap when it comes. */

export class MainButton {
  /** @type {Meaning} */
  #meaning = { label: "" };
  #timer = 0;

  constructor(classes = "button primary main") {
    this.isHeld = false;
    this.element = h("button", { type: "button", class: classes, onclick: () => this.press() });
  }

  press() {
    const { act } = this.#meaning;
    if (!act || this.isHeld) return;
    this.hold();
    guarded(act)();
  }

  /** Take no tap for a moment. */
  hold(milliseconds = HOLD) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#setHeld(false), milliseconds);
    this.#setHeld(true);
  }

  /** @param {Meaning} meaning @param {boolean} [byPlayer] The player has just done something else, so is not tapping twice. */
  set(meaning, byPlayer = false) {
    const before = this.#meaning;
    const hasChanged = before.label !== meaning.label;
    this.#meaning = meaning;
    if (hasChanged) this.element.textContent = meaning.label;
    this.element.classList.toggle("off", !meaning.act);
    this.element.classList.toggle("unready", meaning.isReady === false);
    if (hasChanged && before.label && !byPlayer) this.hold(meaning.hold);
    else this.#setHeld(this.isHeld && !byPlayer);
  }

  /** @param {boolean} isHeld */
  #setHeld(isHeld) {
    this.isHeld = isHeld;
    // Not `disabled`, which would take the keyboard's focus away at each turn.
    this.element.setAttribute("aria-disabled", String(isHeld || !this.#meaning.act));
  }
}
