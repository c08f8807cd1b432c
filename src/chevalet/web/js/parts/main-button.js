/** The one obvious button. */

import { button } from "../lib/widgets.js";

export class MainButton {
  /** @param {() => unknown} press */
  constructor(press) {
    this.isOff = false;
    this.element = button("", () => this.isOff || press(), { class: "button primary main" });
  }

  /** @param {string} label @param {"ready" | "unready" | "off"} state */
  set(label, state) {
    this.isOff = state === "off";
    this.element.textContent = label;
    // Not `disabled`, which would take the keyboard's focus away at each turn.
    this.element.setAttribute("aria-disabled", String(this.isOff));
    this.element.classList.toggle("unready", state === "unready");
  }
}
