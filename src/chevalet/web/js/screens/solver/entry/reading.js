/** How the rows of a position read under its rules: what is wrong with each, and what its jokers stand for. */

import { t } from "../../../lib/i18n.js";
import { Box } from "./box.js";
import { RACK } from "./model.js";
import { isWord, SHORTEST_WORD, spelling } from "./words.js";

export class Reading {
  /** @param {Skin} skin @param {GameInfo} info @param {import("./model.js").State} state */
  constructor(skin, info, { table, rack, rules }) {
    this.table = table;
    this.rack = rack;
    this.rules = { ...Object.values(info.presets)[0], ...rules };
    this.reader = skin.reader?.(this.rules);
    this.box = new Box(skin, this.rules, [...table.flat(), ...rack]);
  }

  /** @param {number} row */
  #wordFault(row) {
    const meld = spelling(this.table[row]);
    if (meld.length < SHORTEST_WORD) return t("meld.short_word", { meld: this.table[row].join("") });
    if (this.table.slice(0, row).map(spelling).includes(meld)) return t("meld.repeated_word", { meld });
    return isWord(this.rules, this.table[row]) === false ? t("meld.unknown_word", { meld }) : null;
  }

  /** Why a row is not a meld, if it is not. @param {number} row */
  meldFault(row) {
    if (row === RACK || !this.table[row].length) return null;
    if (!this.reader) return this.#wordFault(row);
    const fault = this.reader.fault(this.table[row]);
    return fault && t(`meld.${fault.key}`, fault.fields);
  }

  /** Any of the copies may be the wrong one, so each row that holds one is at fault. @param {number} row */
  copiesFault(row) {
    const piece = (row === RACK ? this.rack : this.table[row]).find((code) => this.box.isOver(code));
    return piece ? t("entry.too_many", { piece, count: this.box.limit(piece) }) : null;
  }

  /** @param {number} row */
  fault(row) {
    return this.copiesFault(row) ?? this.meldFault(row);
  }

  /** The first row that is at fault, if there is one. */
  get faultyRow() {
    return [...this.table.keys(), RACK].find((row) => this.fault(row));
  }

  /** A word that the server has not judged yet is neither valid nor at fault. @param {number} row */
  isValid(row) {
    return !this.fault(row) && Boolean(this.reader ?? isWord(this.rules, this.table[row]));
  }

  /** The suit of a piece, or of the first piece that a joker may stand for. It is -1 if there is none.
   * @param {import("./model.js").Spot} spot */
  suitAt({ row, at }) {
    const codes = row === RACK ? this.rack : this.table[row];
    const jokersBefore = codes.slice(0, at).filter((code) => code === this.box.skin.joker).length;
    const faces = codes[at] === this.box.skin.joker ? this.faces(row)[jokersBefore] : [codes[at]];
    return this.reader?.suit(faces?.[0]) ?? -1;
  }

  /** For each joker of a row, what it may stand for. @param {number} row */
  faces(row) {
    return row === RACK ? [] : (this.reader?.faces(this.table[row]) ?? []);
  }
}
