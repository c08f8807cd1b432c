/** Turns what the player does into actions, and says what the main button is for. */

import { t } from "../../../lib/i18n.js";
import { loadLater } from "../../../lib/later.js";
import { go } from "../../../lib/router.js";
import { toast } from "../../../lib/widgets.js";
import { lastKnownPlayer, signInAddress } from "../../../transport/player.js";
import { setPaused } from "../pausing.js";
import { isMyTurn } from "./news.js";
import { mayDraw, mayPutBack, owesTaken, whatIsOwed } from "./taken-card.js";

const REMIND_HOLD = 2500; // It comes where "Draw" was, which a slow hand taps twice.

export class Turn {
  /** The action that is on its way to the server. @type {object | null} */
  #sending = null;
  #wasCutOff = false;

  /** @param {import("../../../transport/connection.js").Connection} connection @param {import("../../../parts/play/play-area.js").PlayArea} area
   * @param {{showScores(): unknown, played(): void, offer(word: string): Promise<void>}} screen */
  constructor(connection, area, screen) {
    this.connection = connection;
    this.area = area;
    this.screen = screen;
  }

  /** The round has moved on, so whatever was sent is settled, even if its answer has yet to come. */
  moved() {
    this.#wasCutOff = false;
    this.#sending = null;
  }

  /** The server is back, and has not had the last action after all. */
  reconnected() {
    if (this.#wasCutOff) this.area.tell(t("table.send_again"));
    this.#wasCutOff = false;
  }

  /** @returns {import("../../../parts/play/main-button.js").Meaning} */
  meaning() {
    const { view } = this.connection;
    const { changed, chosen, held, verdict } = this.area.board.turn;
    if (view.paused && view.may.resume)
      return { label: t("pause.resume"), act: () => setPaused(this.connection, false) };
    if (view.paused) return { label: t("pause.paused") };
    if (view.turn === null) return { label: t("table.scores"), act: () => this.screen.showScores() };
    if (view.you === null) return this.#watching(view.turn);
    if (view.may.take_seat_back) return { label: t("table.take_back"), act: () => this.#takeSeatBack() };
    if (!isMyTurn(view)) return this.#waiting(view.turn, view.you);
    if (this.#sending) return { label: t("table.sending") };
    if (!mayDraw(view)) {
      const isReady = Boolean(chosen && (!changed || verdict?.legal)) && !owesTaken(view, held);
      return { label: t("table.discard"), act: () => this.usePile("discard"), isReady };
    }
    if (changed) return { label: t("table.end_turn"), act: () => this.play(null), isReady: Boolean(verdict?.legal) };
    return { label: t(view.pool ? "table.draw" : "table.pass"), act: () => this.#send({ type: "draw" }) };
  }

  /** A reminder may be opened in a browser that does not know its player. @param {number} turn */
  #watching(turn) {
    const { view, present } = this.connection;
    if (lastKnownPlayer() || view.seats[turn].face === null || present.includes(turn))
      return { label: t("table.watching") };
    return { label: t("table.sign_in"), act: () => go(signInAddress()), isReady: false };
  }

  /** @param {number} turn @param {number} you */
  #waiting(turn, you) {
    const { view, present } = this.connection;
    const { kind, stand_in: bot } = view.seats[turn];
    if (kind !== "human" || bot || present.includes(turn) || !present.includes(you)) return { label: t("table.wait") };
    const act = async () => (await loadLater("screens/match/remind.js")).remind(this.connection, turn);
    return { label: t("table.remind"), act, isReady: false, hold: REMIND_HOLD };
  }

  #takeSeatBack() {
    return this.connection.send("PUT", `/seats/${this.connection.view.you}/stand-in`, { active: false });
  }

  /** @param {"stock" | "discard"} pile */
  usePile(pile) {
    const { area, connection } = this;
    if (!isMyTurn(connection.view)) return toast(t("board.not_now"));
    if (area.board.turn.busy) return;
    if (mayDraw(connection.view)) {
      // The pile has just changed its meaning too, if the main button has.
      return pile === "discard" && area.main.isHeld ? undefined : this.#send({ type: "draw", from: pile });
    }
    if (owesTaken(connection.view, area.board.turn.held))
      return area.tell(whatIsOwed(area.skin, connection.view), "bad");
    if (pile === "stock") return area.tell(t("board.drawn_already"), "bad");
    const card = area.requireDiscard();
    return card ? this.play(card) : undefined;
  }

  /** Give the card taken back to the discard pile, and draw from the stock. What was laid comes back to the hand. */
  putBack() {
    return mayPutBack(this.connection.view) ? this.#send({ type: "draw", from: "stock" }) : undefined;
  }

  /** @param {string | null} discard */
  play(discard) {
    return this.#send({ type: "play", table: this.area.board.turn.melds, discard });
  }

  /** @param {Record<string, unknown>} action */
  async #send(action) {
    const { area } = this;
    if (this.#sending) return;
    this.#sending = action;
    area.board.skip();
    area.tell(null);
    area.board.set({ frozen: true });
    this.screen.played();
    /** @type {import("../../../lib/refusal.js").Refusal | null} */
    const refusal = await this.connection.act(action).then(
      () => null,
      (error) => error,
    );
    if (refusal && !("reason" in refusal)) throw refusal;
    if (this.#sending !== action) return;
    this.#sending = null;
    area.board.set({ frozen: false });
    this.#wasCutOff = refusal?.reason === "offline";
    const { chosen } = area.board.turn;
    if (refusal) area.tell(this.#wasCutOff ? t("table.not_sent") : refusal.message, "bad");
    if (this.#wasCutOff && action.discard) area.board.set({ chosen });
    const word = refusal?.reason === "not_a_word" && area.board.turn.verdict?.unknown_word;
    if (word) await this.screen.offer(word);
  }
}
