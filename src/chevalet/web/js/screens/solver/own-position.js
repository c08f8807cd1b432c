/** The player's own position at each game, which this browser keeps. One that comes from a link is only visited. */

import { recall, remember } from "../../lib/storage.js";
import { lastSetup, usualSetup } from "../../parts/setup/saved-setup.js";
import { addressOf, readAddress } from "./address.js";
import { ofATurn } from "./rules/of-a-turn.js";

/** @typedef {import("./entry/model.js").Entered} Entered */

/** @param {Entered} position */
export const hasPieces = ({ table, rack }) => table.length + rack.length > 0;

/** @param {Rules} rules */
const textOf = (rules) => String(Object.entries(rules).sort());

export class OwnPosition {
  /** @param {Skin} skin @param {Record<string, GameInfo>} known */
  constructor(skin, known) {
    this.skin = skin;
    this.known = known;
    this.usual = usualSetup(known, skin.name).rules;
  }

  /** As it is kept now, since another tab may have changed it. @returns {Entered} */
  read() {
    const { skin, known, usual } = this;
    const fields = new URLSearchParams(String(recall(`position.${skin.name}`, "")).split("?")[1]);
    return readAddress(skin, known[skin.name], usual, fields).position;
  }

  /** @param {Entered} position */
  write(position) {
    remember(`position.${this.skin.name}`, addressOf(this.skin.name, position));
  }

  get #homeRules() {
    return ofATurn(lastSetup(this.known, this.skin.name).rules);
  }

  /** The position, under the home page's rules if those have changed since it was last shown. @returns {Entered} */
  current() {
    const { home, isBorrowed } = this.#note;
    const isChanged = textOf(home) !== textOf(this.#homeRules);
    this.#note = { home: this.#homeRules, isBorrowed: isBorrowed && !isChanged };
    return { ...this.read(), ...(isChanged && { rules: this.#homeRules }) };
  }

  /** The position on a new visit. A link's rules are given back, and of an empty position nothing is known. */
  resume() {
    const position = this.current();
    if (this.#note.isBorrowed) position.rules = this.#homeRules;
    this.#note = { home: this.#homeRules, isBorrowed: false };
    return hasPieces(position) ? position : { ...position, opened: undefined, taken: undefined };
  }

  /** Keep a position that came from a link. @param {Entered} position @param {Rules} linked The link's own rules. */
  adopt(position, linked) {
    this.#note = { home: this.#homeRules, isBorrowed: textOf(linked) !== textOf(this.#homeRules) };
    this.write(position);
  }

  /** The home page's rules when the position was last shown, and whether a link brought others.
   * @returns {{home: Rules, isBorrowed: boolean}} */
  get #note() {
    return recall(`position-rules.${this.skin.name}`, { home: this.usual, isBorrowed: false });
  }

  set #note(note) {
    remember(`position-rules.${this.skin.name}`, note);
  }
}
