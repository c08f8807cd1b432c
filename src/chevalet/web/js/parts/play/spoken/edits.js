/** What typed commands make of the table. It finds the pieces that they name, and leaves the judging to the referee. */

import { arrange } from "../../../games/arrange.js";
import { minus } from "../../../games/melds.js";
import { t } from "../../../lib/i18n.js";
import { listOf } from "../../people/names.js";
import { refusal } from "./commands.js";
import { inWords } from "./readings.js";

const SHORTEST = 3;

/** A row of the table. `own` are the pieces laid there in this turn. A loose row is not a meld, or has lost pieces, so
 * its pieces wait for a place. A fresh one was made by this very line.
 * @typedef {{codes: string[], own: string[], isLoose: boolean, isFresh?: boolean, hasGiven?: boolean}} Line */
/** @typedef {import("./commands.js").Command} Command */

/** @param {string[]} codes */
const lettersOf = (codes) => codes.map((code) => code.replace(/[()]/g, ""));

/** Melds keep their numbers until `melds` is read, so that one line may name them as they were last heard. */
export class Editor {
  /** @param {Skin} skin @param {Rules} rules @param {Pick<BoardTurn, "melds" | "faceDown" | "held" | "verdict">} turn */
  constructor(skin, rules, { melds, faceDown, held, verdict }) {
    const reader = skin.reader?.(rules);
    this.skin = skin;
    this.reader = reader;
    this.held = [...held];
    /** @type {Line[]} */
    this.rows = melds.map((codes, at) => ({
      codes: [...codes],
      own: codes.filter((_, index) => faceDown[at][index] === null),
      isLoose: codes.length < SHORTEST || Boolean(reader ? reader.fault(codes) : verdict?.marks[at]?.fault),
    }));
  }

  /** The table. A run that has lost a piece from its middle is now two. */
  get melds() {
    const { reader, skin } = this;
    const parts = this.rows
      .filter((row) => row.codes.length)
      .map(({ codes, hasGiven }) => (reader && hasGiven ? arrange(reader, codes, [], !skin.fixedMelds) : [codes]));
    return [...parts.map(([first]) => first), ...parts.flatMap((it) => it.slice(1))];
  }

  /** @param {Command} command @param {Melds} named The pieces of its text. */
  apply({ kind, from = [], to, isAfter = false }, named) {
    const sources = from.map((it) => this.#row(it));
    const [target, codes] = [to === undefined ? undefined : this.#row(to), named.flat()];
    if (kind === "join" && target) return this.#join(target, sources);
    if (!codes.length) throw refusal(t("typed.no_pieces"));
    if (["swap", "split"].includes(kind) && codes.length > 1) throw refusal(t("typed.one_piece"));
    if (kind === "swap") return this.#swap(codes[0], target);
    if (kind === "split" && target) return this.#split(target, codes[0], isAfter);
    if (kind === "back") return codes.forEach((code) => this.#takeBack(code, sources));
    const before = sources.map((row) => row.codes.length);
    if (kind === "add" || (kind === "lay" && this.reader && codes.length < SHORTEST && !sources.length))
      this.#add(codes, sources, target ?? this.#fitting(codes));
    else named.forEach((it) => this.#lay(it, sources, kind === "new"));
    const idle = sources.find((row, at) => row.codes.length === before[at] && !row.isFresh);
    if (idle) throw refusal(t("typed.not_in", { pieces: this.#names(codes), number: this.#number(idle) }));
  }

  /** @param {import("./commands.js").MeldRef} ref */
  #row(ref) {
    const isNamed = (/** @type {Line} */ row) =>
      lettersOf(row.codes).join("") === lettersOf([`${ref}`])[0].toUpperCase();
    const row = typeof ref === "number" ? this.rows[ref - 1] : this.rows.find(isNamed);
    if (row?.codes.length) return row;
    if (typeof ref === "string") throw refusal(t("typed.no_word", { word: ref }));
    throw refusal(t("typed.no_meld", { number: ref, count: this.rows.length }));
  }

  /** @param {Line} row */
  #number(row) {
    return this.rows.indexOf(row) + 1;
  }

  /** @param {Line[]} rows */
  #numbers(rows) {
    return { numbers: listOf(rows.map((row) => String(this.#number(row)))), number: this.#number(rows[0]) };
  }

  /** @param {string[]} codes */
  #names(codes) {
    return codes.map(this.skin.label).join(", ");
  }

  /** @param {string} code */
  #isJoker(code) {
    return this.skin.loose(code) === this.skin.joker;
  }

  /** @param {string[]} codes */
  #requireMeld(codes) {
    const fault = this.reader?.fault(codes);
    if (fault) throw refusal(inWords(this.skin, t(`meld.${fault.key}`, fault.fields)));
  }

  /** Take a piece from the first of these rows that holds it. @param {string} code @param {Line[]} rows */
  #fromRows(code, rows) {
    const row = rows.find((it) => it.codes.includes(code));
    if (!row) return null;
    if (this.skin.fixedMelds && !row.isLoose && !row.isFresh && !row.own.includes(code) && !this.#isJoker(code))
      throw refusal(t("typed.fixed", { piece: this.skin.label(code), number: this.#number(row) }));
    Object.assign(row, { codes: minus(row.codes, [code]), hasGiven: true });
    row.isLoose = !this.reader || Boolean(this.reader.fault(row.codes));
    return code;
  }

  /** @param {string} code */
  #fromRack(code) {
    const at = this.held.indexOf(code);
    return at < 0 ? null : this.held.splice(at, 1)[0];
  }

  /** The pieces that these codes name: from the melds that were named, else from loose rows, else from the rack.
   * @param {string[]} codes @param {Line[]} sources @param {Line} [target] */
  #gather(codes, sources, target) {
    const others = this.rows.filter((row) => row !== target && !row.isFresh);
    const [named, loose] = [sources.filter((row) => row !== target), others.filter((row) => row.isLoose)];
    if (!this.reader) return this.#gatherLetters(codes, named, loose, target ? [] : others);
    return codes.map(
      (code) => this.#fromRows(code, [...named, ...loose]) ?? this.#fromRack(code) ?? this.#fromTable(code, others),
    );
  }

  /** A piece that the player does not hold comes from the one meld that has it. @param {string} code @param {Line[]} rows */
  #fromTable(code, rows) {
    const piece = this.skin.label(code);
    const holders = this.skin.fixedMelds || this.#isJoker(code) ? [] : rows.filter((it) => it.codes.includes(code));
    if (!holders.length) throw refusal(t("typed.lacking", { pieces: piece }));
    if (holders.length > 1) throw refusal(t("typed.from_which", { piece, ...this.#numbers(holders) }));
    this.#fromRows(code, holders);
    return code;
  }

  /** A joker stands in for a letter that is nowhere else. @param {string[]} codes @param {Line[]} named
   * @param {Line[]} loose @param {Line[]} words Those that may grow into this one without being named. */
  #gatherLetters(codes, named, loose, words) {
    const rows = [...named, ...loose];
    if (!named.length) rows.unshift(...this.#grownFrom(codes, rows, words));
    const found = codes.map(
      (code) =>
        this.#fromRows(code, rows) ??
        (this.#isJoker(code) ? null : (this.#fromRows(`(${code})`, rows) ?? this.#fromRack(code))),
    );
    const lacking = codes.filter((_, at) => !found[at]);
    const laid = codes.map((code, at) => found[at] ?? this.#jokerAs(code, this.#isJoker(code) ? rows : loose));
    if (laid.includes(null)) throw refusal(t("typed.lacking_letters", { pieces: this.#names(lacking) }));
    return /** @type {string[]} */ (laid);
  }

  /** @param {string} code @param {Line[]} rows */
  #jokerAs(code, rows) {
    const freed = rows.flatMap((row) => row.codes).find((it) => this.#isJoker(it));
    const joker = freed ? this.#fromRows(freed, rows) : this.#fromRack(this.skin.joker);
    return joker && `(${lettersOf([code])})`;
  }

  /** The word of the table that a new one is made from, if it lacks fewer letters that way.
   * @param {string[]} codes @param {Line[]} loose @param {Line[]} words */
  #grownFrom(codes, loose, words) {
    const letters = lettersOf(codes);
    const atHand = [...this.held, ...lettersOf(loose.flatMap((row) => row.codes))];
    const lacks = (/** @type {string[]} */ more) => minus(letters, [...atHand, ...lettersOf(more)]).length;
    const within = words.filter((row) => !row.isLoose && !minus(lettersOf(row.codes), letters).length);
    const least = Math.min(...within.map((row) => lacks(row.codes)));
    const best = least < lacks([]) ? within.filter((row) => lacks(row.codes) === least) : [];
    if (best.length > 1) throw refusal(t("typed.from_which_word", this.#numbers(best)));
    return best;
  }

  /** @param {string[]} codes @param {Line[]} sources @param {boolean} isUnfinished It need not be a meld yet. */
  #lay(codes, sources, isUnfinished) {
    if (!isUnfinished && codes.length >= SHORTEST) this.#requireMeld(codes);
    const standing = this.rows.filter((row) => row.codes.length);
    const laid = this.#gather(codes, sources);
    const [ordered] = this.reader ? arrange(this.reader, laid, laid, false, true) : [laid];
    const made = { codes: ordered, own: [], isLoose: false, isFresh: true, hasGiven: false };
    // It takes the number of a meld that it has used up, so that the others keep theirs.
    const emptied = standing.find((row) => !row.codes.length);
    if (emptied) Object.assign(emptied, made);
    else this.rows.push(made);
  }

  /** What a row becomes with more pieces. @param {Line} row @param {string[]} added */
  #grown({ codes, own, isFresh }, added) {
    const { reader, skin } = this;
    const isNew = isFresh || !minus(codes, own).includes(skin.joker);
    return reader ? arrange(reader, [...codes, ...added], added, !skin.fixedMelds, isNew) : [[...codes, ...added]];
  }

  /** The one meld that takes these pieces. @param {string[]} codes */
  #fitting(codes) {
    const { reader, skin } = this;
    if (!reader) throw refusal(t("typed.to_which_word"));
    const isWhole = (/** @type {string[]} */ part) => !reader.fault(part) || part.join() === skin.joker;
    const rows = this.rows.filter((row) => row.codes.length && this.#grown(row, codes).every(isWhole));
    const pieces = this.#names(codes);
    if (!rows.length) throw refusal(t("typed.fits_nowhere", { pieces }));
    if (rows.length > 1) throw refusal(t("typed.to_which", { pieces, ...this.#numbers(rows) }));
    return rows[0];
  }

  /** @param {Line} row @param {Melds} parts Those after the first go to the end of the table. */
  #become(row, [first, ...rest]) {
    const isLoose = (/** @type {string[]} */ codes) => codes.length < SHORTEST || Boolean(this.reader?.fault(codes));
    Object.assign(row, { codes: first, isLoose: isLoose(first) });
    this.rows.push(...rest.map((codes) => ({ codes, own: row.own, isLoose: isLoose(codes) })));
  }

  /** @param {string[]} codes @param {Line[]} sources @param {Line} target */
  #add(codes, sources, target) {
    const parts = this.#grown(target, this.#gather(codes, sources, target));
    if (parts.length === 1 && !target.isLoose) this.#requireMeld(parts[0]);
    this.#become(target, parts);
  }

  /** @param {Line} target @param {Line[]} sources */
  #join(target, sources) {
    if (new Set([target, ...sources]).size <= sources.length) throw refusal(t("typed.how_join"));
    const codes = sources.flatMap((row) => row.codes);
    this.#add(codes, sources, target);
  }

  /** A row with `code` where a joker stood for it, and that joker; or null. @param {Line} row @param {string} code */
  #exchanged({ codes }, code) {
    const { reader, skin } = this;
    if (reader) {
      const parts = arrange(reader, [...codes, code], [code], false);
      return parts[1]?.join() === skin.joker ? parts : null;
    }
    const at = codes.indexOf(`(${code})`);
    return at < 0 ? null : [codes.map((it, index) => (index === at ? code : it)), [codes[at]]];
  }

  /** @param {string} code @param {Line} [target] */
  #swap(code, target) {
    const piece = this.skin.label(code);
    const rows = (target ? [target] : this.rows).filter((row) => this.#exchanged(row, code));
    if (!rows.length) throw refusal(t(target ? "typed.no_joker_there" : "typed.no_joker", { piece }));
    if (rows.length > 1) throw refusal(t("typed.swap_which", { piece, ...this.#numbers(rows) }));
    const parts = this.#exchanged(rows[0], code) ?? [];
    if (this.reader) this.#gather([code], [], rows[0]);
    else if (!this.#fromRack(code)) throw refusal(t("typed.lacking", { pieces: piece }));
    this.#become(rows[0], parts);
  }

  /** @param {Line} row @param {string} code A piece, or its number alone. @param {boolean} isAfter */
  #split(row, code, isAfter) {
    const { reader, skin } = this;
    const isNumber = /^\d+$/.test(code);
    const fields = { piece: isNumber ? code : skin.label(code), number: this.#number(row) };
    const [reading] = reader?.readings(row.codes) ?? [];
    const [faces, codes] =
      reader && reading ? [reading.shown, reader.write(reading)] : [lettersOf(row.codes), row.codes];
    /** @param {number} at */
    const isIt = (at) =>
      [codes[at], faces[at]].includes(code) ||
      (isNumber && !this.#isJoker(faces[at]) && reader?.number(faces[at]) === Number(code));
    const places = [...codes.keys()].filter(isIt);
    if (!places.length) throw refusal(t("typed.split_absent", fields));
    if (places.length > 1) throw refusal(t("typed.split_twice", fields));
    const cut = places[0] + Number(isAfter);
    if (cut === 0 || cut === codes.length) throw refusal(t("typed.split_at_end", fields));
    this.#become(row, [codes.slice(0, cut), codes.slice(cut)]);
  }

  /** @param {string} code @param {Line[]} sources */
  #takeBack(code, sources) {
    const forms = this.reader ? [code] : [code, `(${code})`];
    const ownIn = (/** @type {Line} */ row) => forms.find((it) => row.own.includes(it) && row.codes.includes(it));
    const rows = (sources.length ? sources : this.rows).filter(ownIn);
    const [row, piece] = [rows[0], this.skin.label(code)];
    if (!row) throw refusal(t("typed.not_yours", { piece }));
    if (rows.length > 1) throw refusal(t("typed.from_which", { piece, ...this.#numbers(rows) }));
    const own = ownIn(row) ?? code;
    this.#fromRows(own, rows);
    row.own = minus(row.own, [own]);
    this.held.push(this.skin.loose(own));
  }
}
