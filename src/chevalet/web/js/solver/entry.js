/** Tapping in a position from a real table: the rows so far, and a keypad of pieces under the thumb. */

import { h, refill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, iconButton } from "../lib/widgets.js";

const RACK = -1;

export class Entry {
  /** @param {Skin} skin @param {string[]} pieces @param {Query} query Changed in place. @param {() => void} changed */
  constructor(skin, pieces, query, changed) {
    this.skin = skin;
    this.query = query;
    this.changed = changed;
    /** The row that pieces go to: the rack, a meld, or one past the last for a new meld. */
    this.active = RACK;
    this.rows = h("div", "entry");
    const keys = pieces.map((code) =>
      button(skin.draw(code), () => this.#add(code), {
        class: "key",
        "aria-label": skin.label(code),
        "data-code": code,
        // A joker that asks for its letter puts a dialog under the finger.
        "data-repeats": code !== skin.joker || !skin.askFace,
      }),
    );
    this.targets = h("div", "targets");
    const erase = iconButton("erase", t("solver.erase"), () => this.#remove(this.active, this.#row().length - 1));
    erase.dataset.repeats = "";
    this.keypad = h(
      "div",
      "keypad",
      h("div", `keys keys-${skin.name}`, keys.slice(0, -1)),
      h("div", "key-row", keys.at(-1), this.targets, erase),
    );
  }

  #row(at = this.active) {
    return at === RACK ? this.query.rack : (this.query.table[at] ?? []);
  }

  /** @param {string} code */
  async #add(code) {
    const { skin, query, active } = this;
    const face = code === skin.joker && active !== RACK && skin.askFace ? await skin.askFace() : code;
    if (!face) return;
    if (active === query.table.length) query.table.push([]);
    this.#row().push(face);
    this.changed();
    this.rows.querySelector(".active")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} at @param {number} index */
  #remove(at, index) {
    this.#row(at).splice(index, 1);
    this.query.table = this.query.table.filter((meld) => meld.length);
    this.changed();
  }

  /** @param {number} at */
  #activate(at) {
    this.active = at;
    this.draw();
  }

  draw() {
    const { skin, query } = this;
    this.active = Math.min(this.active, query.table.length);
    /** A first tap chooses a row; a tap in the chosen row removes that piece. @param {number} at */
    const row = (at) => {
      const isActive = at === this.active;
      const pieces = this.#row(at).map((code, index) =>
        button(skin.draw(code), () => (isActive ? this.#remove(at, index) : this.#activate(at)), {
          class: "key",
          "aria-label": t(isActive ? "solver.remove" : "solver.choose", { piece: skin.label(code) }),
          "data-focus": `${at}-${index}`,
        }),
      );
      return h("div", `entry-row${isActive ? " active" : ""}`, pieces);
    };
    const melds = [...query.table.keys(), ...(this.active === query.table.length ? [this.active] : [])].map(row);
    refill(
      this.rows,
      h("h2", "", t("solver.table")),
      h("div", "mini-table", melds),
      h("h2", "", t("solver.rack")),
      h("div", "wood", row(RACK)),
    );
    /** @param {string} key @param {number} at @param {boolean} isOn */
    const target = (key, at, isOn) =>
      button(t(key), () => this.#activate(at), {
        "aria-pressed": String(isOn),
        "data-focus": key,
        "data-repeats": true,
      });
    refill(
      this.targets,
      target("solver.rack", RACK, this.active === RACK),
      target("solver.new_meld", query.table.length, this.active !== RACK),
    );
  }
}
