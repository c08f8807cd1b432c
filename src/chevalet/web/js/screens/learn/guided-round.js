/** A small deal on the real board, with a line of guidance at each turn. The page keeps only the learner's actions. */

import { withPieces } from "../../games/mentions.js";
import { fill, h, pause } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { sound } from "../../lib/sound.js";
import { recall, remember } from "../../lib/storage.js";
import { button, guarded } from "../../lib/widgets.js";
import { celebrate } from "../../parts/play/celebration.js";
import { nextStep } from "../../parts/play/exercise.js";
import { PlayArea, rulesButton } from "../../parts/play/play-area.js";
import { request } from "../../transport/api.js";
import { Opponent } from "./opponent.js";
import { showScore } from "./score.js";
import { adviceOf, guidanceOf, newsOf } from "./words.js";

/** @typedef {Wire["GuidedJson"]} Round */
/** @typedef {Wire["Action"]} Action */
/** @typedef {Pick<import("../../parts/play/exercise.js").Exercise, "title" | "back" | "nextLabel" | "next">} Surround */
/** @typedef {{key: string, actions: Action[], board?: SavedBoard}} Saved */

const OPPONENTS_PAUSE = 1400;
// The statuses of actions that the rules refuse.
const REFUSED = [409, 422];

export class GuidedRound {
  /** @type {Action[]} */
  #actions = [];
  #round = /** @type {Round} */ ({});
  #moment = /** @type {Wire["Moment"]} */ ({});
  /** The key of what the main button says while the learner has to wait. @type {string | null} */
  #waiting = null;
  #hintRevision = -1;
  #element = h("div", "game guided");
  #task = h("div", { class: "task", "aria-live": "polite" });
  #again = button(t("exercise.again"), () => this.#goBackTo(0), { class: "button again", hidden: true });

  /** @param {Skin} skin @param {string} name @param {Surround} surround @param {AbortSignal} signal */
  constructor(skin, name, surround, signal) {
    this.skin = skin;
    this.name = name;
    this.surround = surround;
    this.signal = signal;
    this.key = `${skin.name} ${name} ${language}`;
    this.opponent = new Opponent(skin);
    /** @type {PlayArea} */
    this.area = new PlayArea(
      skin,
      {
        rules: () => this.#round.rules,
        meaning: () => this.#meaning(),
        news: () => newsOf(skin, this.#round, this.#moment, this.area.board.turn.drawn, this.#actions.length),
        aboutDraft: () => (this.#isInVain ? t("guide.reset") : null),
        onHint: () => this.#hint(),
        readings: async () => ({ players: this.opponent.description }),
        onChange: () => this.#changed(),
        onDiscard: (code) => guarded(() => this.#play(code))(),
        onPile: (pile) => this.#usePile(pile),
      },
      signal,
    );
  }

  /** Take the round up where this browser left it, unless the deal has changed since. @param {HTMLElement} root */
  async showIn(root) {
    const { area, surround } = this;
    const stored = recall("lesson", /** @type {Saved | null} */ (null));
    const saved = stored?.key === this.key ? stored : null;
    const isResumed = await this.#load(saved?.actions ?? []).then(
      () => true,
      (error) => (REFUSED.includes(error.status) ? this.#load([]).then(() => false) : Promise.reject(error)),
    );
    if (this.signal.aborted) return;
    const rules = rulesButton(() => ({ game: this.skin.name, rules: this.#round.rules }), this.signal);
    const top = h("header", "top", surround.back, h("h1", "", surround.title), rules);
    const news = h("div", "news", area.status.element, this.opponent.element);
    area.bar.prepend(this.#again);
    fill(root, fill(this.#element, top, this.#task, news, area.board.element, area.bar));
    this.#showPresent({ fresh: true, saved: saved?.board && isResumed ? { board: saved.board, draft: true } : null });
  }

  /** @param {Action[]} actions */
  async #load(actions) {
    const body = { game: this.skin.name, name: this.name, actions };
    this.#round = await request("POST", "/api/course/round", body, undefined, { signal: this.signal });
    this.#actions = actions;
  }

  get #mayDraw() {
    return !this.#waiting && this.#round.actions.includes("draw");
  }

  /** The learner is laying pieces in a turn that has nothing to lay, and has to take them back to go on. */
  get #isInVain() {
    const { changed, verdict } = this.area.board.turn;
    return changed && verdict?.legal === false && this.#round.guidance?.kind !== "lay";
  }

  /** @returns {import("../../parts/play/main-button.js").Meaning} */
  #meaning() {
    const { changed, chosen, verdict } = this.area.board.turn;
    if (this.#waiting) return { label: t(this.#waiting) };
    if (!this.#round.guidance) return { label: this.surround.nextLabel, act: () => this.#leave() };
    if (!this.#mayDraw) {
      const isReady = Boolean(chosen && (!changed || verdict?.legal));
      return { label: t("table.discard"), act: () => this.#usePile("discard"), isReady };
    }
    if (changed) return { label: t("table.end_turn"), act: () => this.#play(null), isReady: Boolean(verdict?.legal) };
    const isReady = ["draw", "pass"].includes(this.#round.guidance.kind);
    return { label: t(this.#moment.pool ? "table.draw" : "table.pass"), act: () => this.#usePile("stock"), isReady };
  }

  /** @param {"stock" | "discard"} pile */
  #usePile(pile) {
    const { area } = this;
    if (this.#waiting || !this.#round.guidance || area.board.turn.busy) return;
    if (this.#mayDraw) return this.#act({ type: "draw", from: pile });
    if (pile === "stock") return area.tell(t("board.drawn_already"), "bad");
    const card = area.requireDiscard();
    return card ? this.#play(card) : undefined;
  }

  /** @param {string | null} discard */
  #play(discard) {
    return this.#act({ type: "play", table: this.area.board.turn.melds, discard });
  }

  /** Ask how the round stands after some actions, and return whether the answer came. @param {Action[]} actions */
  async #send(actions) {
    const { area } = this;
    if (this.#waiting) return false;
    this.#waiting = "table.sending";
    area.board.set({ frozen: true });
    const refusal = await this.#load(actions).catch((error) => error);
    if (this.signal.aborted) return false;
    this.#waiting = null;
    if (!refusal) return true;
    area.board.set({ frozen: false });
    area.tell(refusal.reason === "offline" ? t("table.not_sent") : refusal.message, "bad");
    return false;
  }

  /** @param {Action} action */
  async #act(action) {
    if (!(await this.#send([...this.#actions, action]))) return;
    const { moments, guidance, score } = this.#round;
    this.#waiting = "table.wait";
    for (const moment of moments.slice(0, -1)) {
      this.#show(moment, this.#motion(moment));
      await pause(OPPONENTS_PAUSE, this.signal);
      if (this.signal.aborted) return;
    }
    this.#waiting = null;
    this.#showPresent(this.#motion(moments[moments.length - 1]));
    if (!guidance && (score?.winners.includes(0) ?? true)) celebrate(this.#element);
  }

  /** @param {number} count How many of the learner's actions to keep. */
  async #goBackTo(count) {
    if (await this.#send(this.#actions.slice(0, count))) this.#showPresent({ fresh: true });
  }

  #leave() {
    remember("lesson", null);
    return this.surround.next();
  }

  /** How the pieces of a move come in, and which of them are marked. @param {Wire["Moment"]} moment
   * @returns {BoardConfig} */
  #motion({ move }) {
    sound(move?.laid.length || move?.piece ? "place" : "pick");
    if (move?.seat) return { news: { table: this.#moment.table, keepRackMarks: true }, from: this.opponent.element };
    return { from: move?.kind === "take" ? "discard" : "stock" };
  }

  /** @param {Wire["Moment"]} moment @param {BoardConfig} config */
  #show(moment, config) {
    const { area, skin } = this;
    const { table, rack, opened, taken, pool, top } = moment;
    const actions = this.#waiting ? [] : this.#round.actions;
    this.#moment = moment;
    this.opponent.show(moment);
    this.#element.classList.toggle("my-turn", actions.length > 0);
    area.board.set({
      position: { game: skin.name, rules: this.#round.rules, table, rack, opened, taken },
      news: { table: null, keepRackMarks: false },
      piles: { stock: pool, top, mayDraw: this.#mayDraw },
      editable: actions.includes("play"),
      refusal: actions.length ? "board.draw_first" : "board.not_now",
      frozen: false,
      showFits: true,
      ...config,
    });
    area.tell(null);
  }

  /** @param {BoardConfig} config */
  #showPresent(config) {
    const { skin, surround } = this;
    const { moments, guidance, followed, score, rules } = this.#round;
    const hasStrayed = guidance && followed < this.#actions.length;
    const back = hasStrayed && button(t("guide.back"), () => this.#goBackTo(followed));
    const words = guidanceOf(skin, this.name, this.#round, this.#actions.length);
    fill(this.#task, h("p", "", withPieces(skin, words)), back);
    this.#show(moments[moments.length - 1], config);
    const ways = { nextLabel: surround.nextLabel, next: () => this.#leave(), again: () => this.#goBackTo(0) };
    if (score) showScore(skin, rules, score, words, ways);
  }

  /** Name the next move. A second press sets the whole turn out, for the learner to end. */
  async #hint() {
    const { area } = this;
    const { board } = area;
    const { guidance } = this.#round;
    if (!guidance || this.#waiting) return;
    const { play } = guidance;
    if (!play?.laid.length) {
      if (play) board.set({ chosen: play.discard });
      return area.tell(this.#isInVain ? t("guide.reset") : adviceOf(guidance));
    }
    const isStillShown = this.#hintRevision === board.turn.revision;
    board.set({ hinted: play.laid });
    this.#hintRevision = board.turn.revision;
    if (!isStillShown) return area.tell(nextStep(play, board.turn));
    if (await area.demonstrate(play)) area.tell(t(this.skin.piles ? "hint.accept_discard" : "hint.accept"));
  }

  #changed() {
    const { board, hint } = this.area;
    const isOver = !this.#round.guidance && !this.#waiting;
    board.tools.hidden = isOver;
    this.#again.hidden = !isOver;
    // At rami the hint also says where to draw from, before the table may be touched.
    hint.disabled = Boolean(this.#waiting) || board.turn.busy;
    remember(
      "lesson",
      isOver && !this.#round.score ? null : { key: this.key, actions: this.#actions, board: board.save() },
    );
  }
}
