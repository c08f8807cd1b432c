/** Carries out typed commands on a play area, by the same means as its buttons, and says what came of them. */

import { pause } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { request } from "../../../transport/api.js";
import { EDITS, isWithinReach, parse, refusal, spell } from "./commands.js";
import { Editor } from "./edits.js";
import { inWords, readChange, readMeld, readPiles, readRack, readTable, sentences, textOf } from "./readings.js";

const LOOK_EVERY = 50;
// These cannot be undone, and in a game of words each may be a word to lay.
const FINAL = ["draw", "pass", "end", "hint"];

/** @typedef {import("./commands.js").Command} Command */
/** What only a match can tell. With `rack`, there is no rack to read, and it says why.
 * @typedef {{last?: string, players?: string, time?: string, rack?: string}} MatchReadings */

export class Interpreter {
  /** A command that could have been a word, and counts if it is typed again. */
  #doubted = "";

  /** @param {import("../play-area.js").PlayArea} area
   * @param {{say(text: string): void, help(): void, close(): void, task?: Element | null}} line @param {AbortSignal} signal */
  constructor(area, line, signal) {
    this.area = area;
    this.skin = area.skin;
    this.host = area.host;
    this.line = line;
    this.signal = signal;
  }

  get #turn() {
    return this.area.board.turn;
  }

  /** Throws a refusal, which says why, if the line cannot be carried out. @param {string} text */
  async run(text) {
    await this.#skipFrames();
    const { melds, revision } = this.#turn;
    const commands = parse(text, { isWords: !this.skin.reader, meldCount: melds.length });
    if (!commands.length || this.#doubts(text, commands[0])) return;
    const last = commands[commands.length - 1];
    const edits = commands.filter(({ kind }) => EDITS.includes(kind));
    if (edits.length || last.kind === "discard") this.#requireTurn();
    const named = await this.#piecesOf(commands);
    if (this.signal.aborted) return;
    if (revision !== this.#turn.revision) throw refusal(t("typed.changed"));
    if (edits.length) await this.#edit(edits, named, last.kind === "discard" ? named[edits.length].flat() : null);
    if (!EDITS.includes(last.kind)) await this.#carryOut(last, named[edits.length].flat());
  }

  /** @param {string} kind A command that only reads. */
  async read(kind) {
    await this.#skipFrames();
    const { skin, host } = this;
    /** @type {MatchReadings} */
    const match = (["table", "piles"].includes(kind) ? {} : await host.readings?.()) ?? {};
    const { held, drawn, melds, piles, chosen, editable } = this.#turn;
    const lastDrawn = drawn.map((code) => t("table.drew", { piece: skin.label(code) }));
    // With no readings of its own, the host is one position to solve, in which nobody else plays.
    const news = host.readings && host.news()[0];
    const task = this.line.task && textOf(this.line.task).trim();
    const toThrow = skin.piles && editable && chosen && t("spoken.chosen", { card: skin.label(chosen) });
    const readings = {
      rack: () => match.rack ?? sentences([readRack(skin, held), ...lastDrawn, toThrow]),
      rack_by_number: () => match.rack ?? readRack(skin, held, true),
      table: () => readTable(skin, host.rules(), melds),
      last: () => match.last ?? sentences([news || t("spoken.no_move")]),
      players: () => sentences([match.players ?? t("spoken.no_players")]),
      piles: () => readPiles(skin, piles),
      time: () => match.time ?? t("spoken.no_timer"),
      game: () => sentences([task, match.time ?? news, match.players, news && readPiles(skin, piles)]),
    };
    this.line.say(readings[/** @type {keyof typeof readings} */ (kind)]());
  }

  /** @param {number} at */
  readMeld(at) {
    this.line.say(readMeld(this.skin, this.host.rules(), this.#turn.melds, at));
  }

  /** What is being played out is for the eye. */
  async #skipFrames() {
    while (this.#turn.busy && !this.signal.aborted) {
      this.area.skip();
      await pause(LOOK_EVERY);
    }
    this.area.board.skip();
  }

  /** @param {string} text @param {Command} command */
  #doubts(text, { kind }) {
    const [word, { held, melds, editable }] = [text.trim().toLowerCase(), this.#turn];
    const mayBeWord = !this.skin.reader && editable && FINAL.includes(kind) && word !== this.#doubted;
    this.#doubted = mayBeWord && isWithinReach(word, held, melds) ? word : "";
    if (this.#doubted) this.line.say(t("typed.word_or_command", { word }));
    return Boolean(this.#doubted);
  }

  /** The host reads tiles and cards, as it does for the solver. @param {Command[]} commands @returns {Promise<Melds[]>} */
  async #piecesOf(commands) {
    const texts = commands.map(({ pieces = "" }) => pieces);
    if (!this.skin.reader) return texts.map(spell);
    const isNumber = (/** @type {number} */ at) => commands[at].kind === "split" && /^\d+$/.test(texts[at]);
    const asked = texts.map((text, at) => (isNumber(at) ? "" : text));
    /** @type {Wire["ReadPieces"]} */
    const { rows } = asked.some(Boolean)
      ? await request("POST", "/api/pieces", { game: this.skin.name, texts: asked }).catch((error) => {
          const help = error.reason === "unknown_piece" && t("typed.see_help");
          throw Object.assign(error, { message: sentences([error.message, help]) });
        })
      : { rows: asked.map(() => []) };
    return rows.map((it, at) => (isNumber(at) ? [[texts[at]]] : it));
  }

  #requireTurn() {
    const { editable, piles } = this.#turn;
    if (editable) return;
    throw refusal(this.skin.piles && piles?.mayDraw ? t("typed.draw_first") : t("typed.not_now"));
  }

  /** @param {string[]} codes @param {string[]} held */
  #requireCard(codes, held) {
    if (!this.skin.piles) throw refusal(t("typed.no_discard"));
    if (codes.length !== 1) throw refusal(t("typed.one_piece"));
    if (!held.includes(codes[0])) throw refusal(t("typed.lacking", { pieces: this.skin.label(codes[0]) }));
  }

  /** All of a line's changes are one step, or none is made.
   * @param {Command[]} edits @param {Melds[]} named @param {string[] | null} discard That which ends the line. */
  async #edit(edits, named, discard) {
    this.#requireTurn();
    const editor = new Editor(this.skin, this.host.rules(), this.#turn);
    edits.forEach((edit, at) => editor.apply(edit, named[at]));
    if (discard) this.#requireCard(discard, editor.held);
    await this.#change(() => this.area.play([], editor.melds));
  }

  /** @param {() => unknown} change */
  async #change(change) {
    const before = this.#turn;
    await change();
    if (before.revision === this.#turn.revision) throw refusal(t("typed.nothing_to_undo"));
    this.line.say(readChange(this.skin, this.host.rules(), before, this.#turn));
  }

  /** Do what a button does. The status line may have the reason for a refusal already, and then would not repeat it.
   * @param {() => unknown} act */
  async #act(act) {
    const { area } = this;
    area.tell(null);
    // Whoever has typed a command is not tapping twice.
    area.refresh(true);
    await act();
    if (area.told?.tone === "bad") throw refusal(inWords(this.skin, area.told.text));
  }

  #pressMain() {
    return this.#act(() => this.host.meaning().act?.());
  }

  /** @param {boolean} isPass */
  #draw(isPass) {
    const { editable, changed, piles } = this.#turn;
    if (this.skin.piles) {
      if (isPass) throw refusal(t("typed.no_pass"));
      if (!editable && !piles?.mayDraw) throw refusal(t("typed.not_now"));
      return this.#act(() => this.host.onPile("stock"));
    }
    this.#requireTurn();
    if (changed) throw refusal(t("typed.laid_already"));
    if (isPass && piles?.stock) throw refusal(t("typed.draw_not_pass"));
    return this.#pressMain();
  }

  /** @param {string[]} codes The card, if it was named. */
  #take(codes) {
    const { editable, piles } = this.#turn;
    if (!this.skin.piles) throw refusal(t("typed.how_take"));
    if (!piles?.mayDraw) throw refusal(t(editable ? "board.drawn_already" : "typed.not_now"));
    if (!piles.top || codes.some((code) => code !== piles.top)) throw refusal(readPiles(this.skin, piles));
    return this.#act(() => this.host.onPile("discard"));
  }

  #end() {
    this.#requireTurn();
    const { changed, chosen } = this.#turn;
    if (this.skin.piles ? !chosen : !changed) throw refusal(t(this.skin.piles ? "typed.end_card" : "typed.end_empty"));
    return this.#pressMain();
  }

  /** @param {string[]} codes */
  #discard(codes) {
    this.#requireTurn();
    this.#requireCard(codes, this.#turn.held);
    // The board does not wait for a discard, but the main button does.
    this.area.board.set({ chosen: codes[0] });
    return this.#pressMain();
  }

  #hint() {
    const { hint } = this.area;
    if (hint.hidden) throw refusal(t("typed.no_hints"));
    if (hint.disabled) this.#requireTurn();
    hint.click();
  }

  /** @param {Command} command @param {string[]} codes */
  #carryOut({ kind, to }, codes) {
    const { board } = this.area;
    if (kind === "undo" || kind === "reset") {
      this.#requireTurn();
      return this.#change(() => board[kind]());
    }
    if (kind === "put_back") {
      if (!this.#turn.piles?.mayPutBack) throw refusal(t("typed.nothing_to_put_back"));
      return this.#act(() => this.host.onPutBack?.());
    }
    if (kind === "draw" || kind === "pass") return this.#draw(kind === "pass");
    if (kind === "take") return this.#take(codes);
    if (kind === "discard") return this.#discard(codes);
    if (kind === "end") return this.#end();
    if (kind === "hint") return this.#hint();
    if (kind === "help" || kind === "close") return this.line[kind]();
    return kind === "meld" ? this.readMeld(Number(to) - 1) : this.read(kind);
  }
}
