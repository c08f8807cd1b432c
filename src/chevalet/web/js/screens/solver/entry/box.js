/** The pieces that a game is played with, and how many of each a position leaves. A test holds this to the Python. */

/** @type {Record<string, number[]>} */
const LETTERS = {
  fr: [10, 1, 4, 2, 16, 1, 2, 1, 10, 1, 1, 4, 3, 8, 7, 2, 1, 9, 11, 7, 4, 1, 1, 1, 1, 1],
  en: [8, 2, 5, 4, 12, 1, 3, 2, 10, 1, 1, 6, 3, 7, 7, 3, 1, 8, 9, 7, 4, 1, 1, 1, 2, 1],
};
// A real box of letters may have other proportions than ours.
const SPARE_LETTERS = 3;
const USUAL_COPIES = 2;

export class Box {
  /** @param {Skin} skin @param {Rules} rules All that are in force. @param {string[]} used The pieces in play. */
  constructor(skin, rules, used) {
    this.skin = skin;
    this.rules = rules;
    this.used = used.map(skin.loose);
  }

  /** @param {string} code */
  #copies(code) {
    const { joker_count, language, sets } = this.rules;
    if (code === this.skin.joker) return Number(joker_count ?? USUAL_COPIES);
    return language ? LETTERS[String(language)][code.charCodeAt(0) - 65] : Number(sets ?? USUAL_COPIES);
  }

  /** @param {string} code */
  #count(code) {
    return this.used.filter((it) => it === this.skin.loose(code)).length;
  }

  /** The most copies that a position may hold. @param {string} code */
  limit(code) {
    const loose = this.skin.loose(code);
    return this.#copies(loose) + (this.rules.language && loose !== this.skin.joker ? SPARE_LETTERS : 0);
  }

  /** @param {string} code */
  left(code) {
    return Math.max(0, this.#copies(this.skin.loose(code)) - this.#count(code));
  }

  /** @param {string} code */
  isOver(code) {
    return this.#count(code) > this.limit(code);
  }

  /** Those of some more pieces for which no copy is left. @param {string[]} codes */
  lacking(codes) {
    const loose = codes.map(this.skin.loose);
    return loose.filter((code, at) => {
      return this.#count(code) + loose.slice(0, at).filter((it) => it === code).length >= this.limit(code);
    });
  }
}
