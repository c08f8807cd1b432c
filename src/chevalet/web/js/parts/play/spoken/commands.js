/** What a typed line asks for, in English or in French. The pieces that it names stay as text, for the host to read. */

import { minus } from "../../../games/melds.js";
import { t } from "../../../lib/i18n.js";
import { Refusal } from "../../../lib/refusal.js";

/** A meld, by its number from 1; or in a game of words, by its word. @typedef {number | string} MeldRef */
/**
 * @typedef {object} Command
 * @property {string} kind One of `EDITS` or of `PLAIN`; or `meld`, which reads one; or `discard`.
 * @property {string} [pieces]
 * @property {MeldRef[]} [from] The melds that pieces are taken from.
 * @property {MeldRef} [to] The meld that it is about.
 * @property {boolean} [isAfter] A split comes after the piece that it names.
 */

export const EDITS = ["lay", "new", "add", "swap", "split", "join", "back"];

/** The commands that name no piece and no meld, with no accents and no articles. */
const PLAIN = {
  rack: "rack|hand|tiles|cards|letters|chevalet|main|jeu|tuiles|cartes|lettres",
  rack_by_number: "(rack|hand|chevalet|main) (by|par) (numbers?|ranks?|groups?|numeros?|valeurs?|series?)",
  table: "table|board|melds|words|tapis|combinaisons|mots",
  last: "last( moves?| plays?)?|moves?|derniers?( coups?)?|coups?",
  players: "players|scores?|counts?|joueurs|adversaires",
  piles: "pool|stock|piles?|discard( pile)?|defausse|talon|reste",
  time: "time( left)?|timer|clock|turn|whose turn|temps( restant)?|tour|(to|a) qui( tour)?",
  game: "game|status|partie|etat",
  help: "help( me)?|commands|aide|commandes|\\?",
  hint: "hint|indice|conseil",
  undo: "undo|annule[rz]?",
  reset: "reset|restart|start( turn)? again|undo all|recommence[rz]?( tour)?|tout annuler|annuler tout",
  draw: "(draw|pioche[rz]?|tire[rz]?)( (a |une )?(tile|card|letter|tuile|carte|lettre))?|(draw|take)( from)? (stock|pool)|prendre pioche",
  pass: "pass|passe[rz]?",
  take: "take|prend(re|s)|prenez|(take|draw|prend(re|s)|prenez|pioche[rz]?)( from| dans| de)? (discard( pile)?|defausse)",
  put_back: "put( it| card)? back|remet(tre|s|tez)( carte)?",
  end: "(end|finish)( of)?( turn)?|done|(fin|fini|finir|termine[rz]?|valide[rz]?)( d[eu])?( tour)?",
  close: "close|ferme[rz]?",
};
/** The verbs that pieces or melds follow. Of two that begin alike, the longer comes first. */
const VERBS = {
  back: "take back|return|remove|reprend(?:re|s)|reprenez|retire[rz]?",
  discard: "discard|throw(?: away)?|defausse[rz]?|jeter|jette|jetez",
  take: "take|prend(?:re|s)|prenez",
  add: "add|put|move|ajoute[rz]?|met(?:tre|s|tez)|deplace[rz]?",
  swap: "swap|exchange|replace|free|echange[rz]?|remplace[rz]?|libere[rz]?",
  split: "split|cut|coupe[rz]?|separe[rz]?",
  join: "join|merge|joindre|joins|reuni[rs]|fusionne[rz]?",
  new: "new(?: meld| word)?|nouvelle(?: combinaison)?|nouveau(?: mot)?",
  lay: "lay(?: down)?|play|make|pose[rz]?|joue[rz]?|faire|fais",
};
const ARTICLES = /\b(?:the|my|please|read|show|le|la|les|mon|ma|mes|je|lire|lis|voir)\b/g;
const MELD = "(?:meld|run|group|word|number|combinaison|suite|serie|mot|numero|n°|#)";
const KIND_OF_MELD = /\b(?:a |une )?(?:run|group|set|suite|serie|tierce|brelan|carre)\b(?: of\b)?/g;
const TO = "to|on|onto|in|into|a|au|sur|dans";
const LONGEST_RUN = 13;

/** Why a line cannot be carried out. @param {string} message */
export const refusal = (message) => new Refusal("typed", message);

/** @param {string} text */
const tidy = (text) => text.replace(/\s+/g, " ").replace(/^[ ,]+|[ ,]+$/g, "");

/** Lower case with no accents, once the accent has told "à" from an ace. @param {string} text */
function fold(text) {
  const lower = ` ${text.normalize("NFKC").toLowerCase()} `.replace(/\sà(?=\s)/g, " to");
  const bare = lower.normalize("NFD").replace(/\p{M}/gu, "").replace(/œ/g, "oe").replace(/æ/g, "ae");
  return tidy(bare.replace(/\b[lj]['’]/g, "").replace(/[.!]+\s*$/, ""));
}

/** @param {string} pattern @param {string} text */
const whole = (pattern, text) => new RegExp(`^(?:${pattern})$`).exec(text);

/** In a game of words, an article alone is a word to lay. @param {string} text */
const withoutArticles = (text) => tidy(text.replace(ARTICLES, "")) || text;

class Parser {
  /** @param {boolean} isWords @param {number} meldCount */
  constructor(isWords, meldCount) {
    this.isWords = isWords;
    this.meldCount = meldCount;
    this.ref = `(?:${MELD} ?)?(?:\\d+${isWords ? "|[a-z()]{3,}" : ""})`;
    this.refs = `${this.ref}(?:(?:,| and| et)? ${this.ref}|,${this.ref}){0,12}`;
  }

  /** @param {string} text @returns {MeldRef[]} */
  #melds(text) {
    const names = text.replace(new RegExp(`\\b(?:and|et)\\b|(?<![a-z])${MELD}(?= ?\\d| (?!and )[a-z(]{3})`, "g"), " ");
    return (names.match(/\d+|[a-z()]+/g) ?? []).map((it) => (/\d/.test(it) ? Number(it) : it));
  }

  /** The text of some pieces, as the host reads it. @param {string} text */
  #pieces(text) {
    if (this.isWords) return text.replace(/^(?:word|mot|letters?|lettres?) | (?:and|et)(?= )/g, " ").trim();
    const bare = text
      .replace(KIND_OF_MELD, " ")
      .replace(/ (?:in|en) /, " ")
      .replace(/\b(?:with|avec|and|et)\b(?: (?:a|un)(?= joker))?/g, ",");
    return tidy(tidy(bare).replace(/^(?:from|de|du) |\b(?:from|de|du) (?=\d)/g, ""))
      .replace(/ (?:to|through|au) | a (?=\d)/, "-")
      .replace(/\bdu\b/g, "de");
  }

  /** Cut the melds that pieces come from off the end. @param {string} text */
  #sourced(text) {
    const found = whole(`(.+?),? (?:from|de|du|depuis${this.isWords ? "|with|avec" : ""}) (${this.refs})`, text);
    return { pieces: this.#pieces(found?.[1] ?? text), from: found ? this.#melds(found[2]) : [] };
  }

  /** Whether "red 4 to 7" may be a run. @param {string} start @param {string} link @param {string} end */
  #mayBeRun(start, link, end) {
    const [numbers, last] = [start.match(/\d+/g) ?? [], Number(end)];
    if (this.isWords || !/^(to|a|au)$/.test(link) || numbers.length !== 1 || start.includes("joker")) return false;
    return Number(numbers[0]) + 2 <= last && last <= LONGEST_RUN;
  }

  /** Pieces, where they come from, and where they go. @param {string} verb @param {string} text @returns {Command} */
  #placing(verb, text) {
    const [, start, link, end] = whole(`(.+) (${TO}) (${this.ref})`, text) ?? [];
    const isRun = start && !["add", "take"].includes(verb) && this.#mayBeRun(start, link, end);
    if (isRun && !verb && Number(end) <= this.meldCount && !/^(a |une )?(run|suite|from|de|du) /.test(text))
      throw refusal(t("typed.run_or_meld", { pieces: start, number: end }));
    if (start && !isRun) return { kind: "add", ...this.#sourced(start), to: this.#melds(end)[0] };
    const named = isRun ? { pieces: this.#pieces(text), from: [] } : this.#sourced(text);
    if (verb === "take") return { kind: named.from.length ? "new" : "take", ...named };
    return { kind: verb || "lay", ...named };
  }

  /** @param {string} text @returns {Command} */
  #swap(text) {
    const [within, by] = [`(?:${TO}|of|from|de|du)`, "(?:for|with|by|par|contre|avec|pour)"];
    const jokerFirst = whole(`joker(?: ${within} (${this.ref}))?(?: ${by} (.+))?`, text);
    const pieceFirst = whole(`(.+?)(?: ${by} joker)?(?: ${within} (${this.ref}))?`, text) ?? [];
    const [pieces, to] = jokerFirst ? [jokerFirst[2], jokerFirst[1]] : [pieceFirst[1], pieceFirst[2]];
    if (!pieces) throw refusal(t("typed.how_swap"));
    return { kind: "swap", pieces: this.#pieces(pieces), ...(to && { to: this.#melds(to)[0] }) };
  }

  /** @param {string} verb @param {string} text @returns {Command} */
  #withVerb(verb, text) {
    if (verb === "swap") return this.#swap(text);
    if (verb === "discard") return { kind: verb, pieces: this.#pieces(text) };
    if (verb === "back") return { kind: verb, ...this.#sourced(text) };
    if (verb === "split") {
      const found = whole(`(${this.ref}) (at|before|to|a|au|avant|after|apres) (.+)`, text);
      if (!found) throw refusal(t("typed.how_split"));
      const isAfter = ["after", "apres"].includes(found[2]);
      return { kind: verb, to: this.#melds(found[1])[0], pieces: this.#pieces(found[3]), isAfter };
    }
    if (verb !== "join") return this.#placing(verb, text);
    const names = text.replace(new RegExp(` (?:${TO}|with|avec) `), " ");
    const [to, ...from] = whole(this.refs, names) ? this.#melds(names) : [];
    if (!from.length) throw refusal(t("typed.how_join"));
    return { kind: verb, to, from };
  }

  /** @param {string} clause @returns {Command} */
  command(clause) {
    const text = withoutArticles(clause);
    const plain = Object.entries(PLAIN).find(([, pattern]) => whole(`(?:${pattern}) ?\\??`, text));
    if (plain) return { kind: plain[0] };
    if (whole(`(?:${MELD} ?)?\\d+`, text)) return { kind: "meld", to: this.#melds(text)[0] };
    for (const [verb, pattern] of Object.entries(VERBS)) {
      const rest = whole(`(?:je )?(?:${pattern}) (.+)`, clause)?.[1];
      if (rest) return this.#withVerb(verb, withoutArticles(rest));
      if (!this.isWords && whole(pattern, text)) throw refusal(t("typed.what", { verb: text }));
    }
    return this.#placing("", text);
  }
}

/** The commands of a line: any changes to the table, and then one other at most.
 * @param {string} line @param {{isWords: boolean, meldCount: number}} table @returns {Command[]} */
export function parse(line, { isWords, meldCount }) {
  const starts = `(?:${Object.values(VERBS).join("|")}) |(?:${PLAIN.end})$`.replace(/\((?!\?)/g, "(?:");
  const between = new RegExp(`[;|/]| (?:(?:and|et) )?(?:then|puis) |(?:,| and| et) (?=${starts})`);
  const parser = new Parser(isWords, meldCount);
  const clauses = fold(line).split(between).map(tidy).filter(Boolean);
  const commands = clauses.map((it) => parser.command(it));
  const early = commands.slice(0, -1).findIndex(({ kind }) => !EDITS.includes(kind));
  if (early >= 0) throw refusal(t("typed.comes_last", { command: clauses[early] }));
  return commands;
}

/** Whether a rack spells a word, by itself or with one word of the table.
 * @param {string} word @param {string[]} held @param {Melds} melds */
export function isWithinReach(word, held, melds) {
  const [letters, jokers] = [[...fold(word).toUpperCase()], held.filter((code) => code === "?").length];
  const bases = melds.map((meld) => meld.map((code) => code.replace(/[()]/g, "")));
  const isInside = (/** @type {string[]} */ base) => base.length < letters.length && !minus(base, letters).length;
  return [[], ...bases.filter(isInside)].some((base) => minus(letters, [...base, ...held]).length <= jokers);
}

/** The words in a text, as codes: `mai(s)on` has a joker for its S.
 * @param {string} text @returns {Melds} */
export function spell(text) {
  const parts = text.split(/[\s,]+/).filter(Boolean);
  const words = parts.every((it) => /^(.|\(.\))$/.test(it)) ? [parts.join("")] : parts;
  return words.map((word) => {
    const codes = word.toUpperCase().match(/\([A-Z]\)|./gu) ?? [];
    const odd = codes.find((code) => !/[A-Z]/.test(code));
    if (odd) throw refusal(/[?*]/.test(odd) ? t("typed.joker_letter") : t("typed.not_a_letter", { sign: odd }));
    return codes;
  });
}
