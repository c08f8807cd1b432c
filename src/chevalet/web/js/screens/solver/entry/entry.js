/** Tapping in a position from a real table: the rows so far, and a keypad under the thumb. */

import { withPieces } from "../../../games/mentions.js";
import { fill, h, refill } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { button } from "../../../lib/widgets.js";
import { drawKeys, historyKeys, prompt } from "./keypad.js";
import { RACK } from "./model.js";
import { Reading } from "./reading.js";
import { drawRows } from "./rows.js";
import { listenToKeyboard } from "./typing.js";
import { lookUp } from "./words.js";

const TYPING_PAUSE = 250;

export class Entry {
  /** The suit of the keys for single pieces. */
  suit = 0;
  /** The lowest number of a meld that is half entered, from 0. @type {number | null} */
  rung = null;
  showsLongRuns = false;
  /** Why the last key was refused. It stands in for the prompt. @type {Child} */
  notice = null;
  /** Notation that is being typed on a keyboard. */
  text = "";
  /** The server has refused the position, and some row is still at fault. @type {{remedy: Child} | null} */
  refusal = null;
  onChange = () => {};

  #prompt = h("div", { class: "prompt-text", "aria-live": "polite" });
  #history = h("div", "history");
  #keys = h("div", { class: "key-lines", "data-repeats": true });
  #lookingUp = 0;

  /**
   * @param {Skin} skin
   * @param {GameInfo} info
   * @param {import("./model.js").Model} model
   * @param {{footer: Child, hasRack: boolean, signal: AbortSignal}} options `footer` is the keypad's last line.
   */
  constructor(skin, info, model, { footer, hasRack, signal }) {
    this.skin = skin;
    this.info = info;
    this.model = model;
    this.hasRack = hasRack;
    this.reading = new Reading(skin, info, model.state);
    this.rows = h("div", "entry");
    this.footer = h("div", "key-row", footer);
    this.keypad = h("div", "keypad", h("div", "prompt", this.#prompt, this.#history), this.#keys, this.footer);
    model.onChange = (isInPlace) => signal.aborted || this.#changed(isInPlace);
    listenToKeyboard(this, signal);
    this.#draw();
  }

  get newMeldName() {
    return t(this.skin.reader ? "entry.new_meld" : "entry.new_word");
  }

  /** @param {number} row */
  nameOf(row) {
    if (row === RACK) return t("solver.rack");
    if (!this.model.row(row).length) return this.newMeldName;
    return t(this.skin.reader ? "entry.meld" : "entry.word", { number: this.model.numberOf(row) });
  }

  /** @param {boolean} isInPlace */
  #changed(isInPlace) {
    const { skin, model } = this;
    this.reading = new Reading(skin, this.info, model.state);
    if (model.state.selected) this.#takeSuit(model.state.selected);
    this.#draw();
    // A piece that has just been replaced stays in sight, though the cursor may be far away.
    if (!isInPlace) this.reveal(model.selectedCode ? "[aria-pressed=true]" : ".cursor");
    this.onChange();
  }

  /** @param {import("./model.js").Spot} spot */
  #takeSuit(spot) {
    const suit = this.reading.suitAt(spot);
    if (suit >= 0) this.suit = suit;
  }

  /** Go to the end of a meld, with the keys of its last suit. @param {number} row */
  extend(row) {
    this.#takeSuit({ row, at: this.model.row(row).length - 1 });
    this.model.moveTo(row);
  }

  #draw() {
    this.#drawRows();
    this.show({});
    if (this.skin.reader) return;
    clearTimeout(this.#lookingUp);
    this.#lookingUp = setTimeout(() => this.#lookUpWords(), TYPING_PAUSE);
  }

  #drawRows() {
    const { skin, reading, model } = this;
    const isJudged = skin.reader || model.state.table.every((codes, row) => !codes.length || reading.isValid(row));
    if (reading.faultyRow === undefined && isJudged) this.refusal = null;
    refill(this.rows, drawRows(this));
  }

  async #lookUpWords() {
    const { rules, table, box } = this.reading;
    const possible = table.filter((codes) => !codes.some((code) => box.isOver(code)));
    if (this.skin.reader || !(await lookUp(rules, possible))) return;
    // A reason that appears above the cursor must not push it out of sight.
    const wasInSight = this.#isInSight(".cursor");
    this.#drawRows();
    if (wasInSight) this.reveal(".cursor");
  }

  /** @param {string} selector */
  #isInSight(selector) {
    const [part, frame] = [this.rows.querySelector(selector), this.rows.parentElement].map((it) =>
      it?.getBoundingClientRect(),
    );
    return Boolean(part && frame && part.bottom > frame.top && part.top < frame.bottom);
  }

  /** Scroll to a part of the rows. With any part of the rack comes the card taken. @param {string} selector */
  reveal(selector) {
    const part = this.rows.querySelector(selector);
    for (const it of [part?.closest(".hand"), part]) it?.scrollIntoView({ block: "nearest" });
  }

  /** Change what the keypad shows. @param {{suit?: number, rung?: number | null, showsLongRuns?: boolean, notice?: Child}} shown */
  show({ suit = this.suit, rung = null, showsLongRuns = false, notice = null }) {
    Object.assign(this, { suit, rung, showsLongRuns, notice });
    const hadFocus = this.#keys.contains(document.activeElement);
    // The runs and groups take the footer's room, so that the keypad keeps its height.
    this.footer.hidden = rung !== null;
    this.type(this.text);
    refill(this.#history, historyKeys(this));
    refill(this.#keys, drawKeys(this));
    if (hadFocus && !this.#keys.contains(document.activeElement)) this.#keys.querySelector("button")?.focus();
  }

  /** @param {string} text */
  type(text) {
    this.text = text;
    const typed = text && [h("kbd", "", text), " ", t("entry.prompt_enter")];
    this.#prompt.classList.toggle("refused", !text && Boolean(this.notice));
    fill(this.#prompt, typed || this.notice || prompt(this));
  }

  /** Say which pieces the box has no more of. @param {string[]} codes @param {Child} [remedy] */
  #refuse(codes, remedy) {
    const sentence = withPieces(this.skin, t("entry.spent", { pieces: codes.join(" ") }));
    this.show({ rung: this.rung, showsLongRuns: this.showsLongRuns, notice: [h("p", "", sentence), remedy] });
    return false;
  }

  /** Of some pieces to put at the cursor, those of which no copy is left. @param {string[]} codes */
  #lacking(codes) {
    const { skin, model, reading } = this;
    const freed = codes.findIndex((code) => skin.loose(code) === skin.loose(model.selectedCode ?? ""));
    return reading.box.lacking(codes.filter((_, at) => at !== freed));
  }

  /** Put pieces at the cursor, and return whether the box had them. @param {string[]} codes */
  put(codes) {
    const lacking = this.#lacking(codes);
    if (lacking.length) return this.#refuse(lacking);
    this.model.put(...codes);
    return true;
  }

  /** Put one piece. A joker in a word is asked for its letter. @param {string} code */
  async add(code) {
    const { skin, model } = this;
    const asks = code === skin.joker && model.spot.row !== RACK && !this.#lacking([code]).length;
    const face = asks && skin.askFace ? await skin.askFace() : code;
    if (face) this.put([face]);
  }

  /** Put a whole meld, and return whether the box had its pieces. @param {string[]} codes @returns {boolean} */
  addMeld(codes) {
    const { skin, reading } = this;
    const lacking = reading.box.lacking(codes);
    if (!lacking.length) {
      this.model.putMeld(codes);
      return true;
    }
    const withJokers = codes.map((code) => (lacking.includes(code) ? skin.joker : code));
    const isPossible = !reading.box.lacking(withJokers).length && !reading.reader?.fault(withJokers);
    return this.#refuse(lacking, isPossible && button(t("entry.is_joker"), () => this.addMeld(withJokers)));
  }

  /** Point at the first row that is at fault, and at the next when that is mended. Return whether there is one.
   * @param {Child} remedy */
  async showRefusal(remedy) {
    await this.#lookUpWords();
    if (this.reading.faultyRow === undefined) return false;
    this.refusal = { remedy };
    this.#drawRows();
    const alert = this.rows.querySelector("[role=alert]");
    (alert?.closest(".meld") ?? alert)?.scrollIntoView({ block: "nearest" });
    return true;
  }
}
