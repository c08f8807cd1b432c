/** The line that says how the turn stands. */

import { briefMention, withPieces } from "../../games/mentions.js";
import { fill, h, reducedMotion } from "../../lib/dom.js";

/** @typedef {"" | "good" | "bad"} Tone */

export class StatusLine {
  /** @param {Skin} skin */
  constructor(skin) {
    this.skin = skin;
    this.said = "";
    this.element = h("p", { class: "status", role: "status" });
  }

  /** @param {string} text @param {Tone} tone @param {boolean} [plain] For text that holds a name, and so no piece. */
  say(text, tone = "", plain = false) {
    const { element } = this;
    const said = `${text} ${tone} ${element.clientWidth}`;
    if (this.said === said) return;
    this.said = said;
    element.className = `status ${tone}`;
    fill(element, h("span", "", plain ? text : withPieces(this.skin, text)));
    // A sentence is never cut, and hides no button. A long one is set smaller, then names runs by their ends, and only
    // then takes room from the felt.
    const spills = () => /** @type {HTMLElement} */ (element.firstChild).offsetHeight > element.clientHeight;
    element.classList.toggle("long", spills());
    if (!plain && spills()) fill(element, h("span", "", withPieces(this.skin, text, briefMention)));
    element.classList.toggle("spilt", spills());
  }

  shake() {
    this.element.animate({ translate: ["0", "-6px", "6px", "0"] }, reducedMotion() ? 0 : 250);
  }
}
