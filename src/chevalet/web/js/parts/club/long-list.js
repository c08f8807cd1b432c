/** A list that may have two hundred lines: it shows the first few, and the rest on request or by a search. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../lib/widgets.js";
import { redrawer } from "./live-page.js";

// Hiding fewer lines than this would save no room.
const FEWEST_HIDDEN = 3;
const MOST_WITHOUT_SEARCH = 16;

/** Without case, accents or punctuation. @param {string} text */
const folded = (text) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}\p{P}\s]/gu, "")
    .toLowerCase();

/**
 * @template T
 * @typedef {object} Options
 * @property {string} name The list's class.
 * @property {(item: T) => HTMLElement} line
 * @property {(item: T) => string} [text] What a search looks in. Without it there is no search.
 * @property {number} [first] How many lines show at first. All do if it is absent.
 * @property {(item: T) => boolean} [isKept] Such a line shows even if it is not among the first.
 */

/** @template T */
export class LongList {
  /** @type {T[]} */
  #items = [];
  #isOpen = false;

  /** @param {Options<T>} options */
  constructor(options) {
    this.options = options;
    const label = t("people.search");
    const attributes = { type: "search", placeholder: label, "aria-label": label, autocomplete: "off" };
    this.search = h("input", { ...attributes, oninput: () => this.#draw() });
    const list = h("ul", `lines ${options.name}`);
    this.redraw = redrawer(list);
    this.nothing = h("p", { role: "status" }, t("people.not_found"));
    this.toggle = button("", () => this.#fold());
    this.element = h("div", "long-list", this.search, list, this.nothing, this.toggle);
  }

  /** @param {T[]} items All that a line shows must be in its item. */
  show(items) {
    this.#items = items;
    this.#draw();
  }

  #fold() {
    this.#isOpen = !this.#isOpen;
    this.#draw();
    if (!this.#isOpen) this.toggle.scrollIntoView({ block: "center" });
  }

  #draw() {
    const { line, text, isKept, first = Infinity } = this.options;
    const sought = folded(this.search.value);
    const mayFold = !sought && this.#items.length >= first + FEWEST_HIDDEN;
    const found = sought && text ? this.#items.filter((it) => folded(text(it)).includes(sought)) : this.#items;
    const shown = mayFold && !this.#isOpen ? found.filter((it, at) => at < first || isKept?.(it)) : found;
    this.redraw(shown, () => shown.map(line));
    this.search.hidden = !text || (this.#items.length <= MOST_WITHOUT_SEARCH && !this.search.value);
    this.nothing.hidden = !sought || found.length > 0;
    this.toggle.hidden = !mayFold;
    this.toggle.textContent = this.#isOpen ? t("people.fewer") : t("people.all", { count: this.#items.length });
  }
}
