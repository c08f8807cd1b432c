/** A round of tiles or rami as one seat played it: an overview at the deal, and a verdict at each of its turns. */

import { miniTable, pieceRow, SKINS } from "../../games/index.js";
import { fill, h, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, field, select } from "../../lib/widgets.js";
import { briefName } from "../../parts/people/names.js";
import { betterPanel, playedPanel } from "./better-move.js";
import { chancesChart } from "./chances-chart.js";
import { overview } from "./overview.js";
import { handsPanel, seatsOf, turnPanel } from "./panels.js";
import { adviceWords, percent } from "./words.js";

/** Where the player may go from a frame.
 * @typedef {{jump: (frame: number) => void, tryAgain: () => unknown, chooseSeat: (seat: number) => unknown}} Ways */

export class CoachedRound {
  #at = 0;
  #panels = h("div", "review-panels");
  #chart = h("section", "panel");

  /** @param {HTMLElement} body @param {import("./coaching.js").Coaching} coaching @param {Ways} ways
   * @param {AbortSignal} signal */
  constructor(body, coaching, ways, signal) {
    this.body = body;
    this.coaching = coaching;
    this.ways = ways;
    this.signal = signal;
  }

  async askForReport() {
    if (this.coaching.report) return;
    const asking = this.coaching.ask(this.signal);
    this.#update();
    await asking;
    this.#update();
  }

  /** @param {number} at */
  show(at) {
    const hands = handsPanel(this.coaching.review, at);
    hands.prepend(h("h3", "", t(at ? "coach.held_after" : "review.deal")));
    this.#at = at;
    this.#update();
    if (at) fill(this.body, this.#panels, hands, this.#chart);
    else fill(this.body, h("div", "column", this.#seatChoice(), this.#panels), h("div", "column", this.#chart, hands));
  }

  #update() {
    const [{ coaching }, at] = [this, this.#at];
    this.#chart.hidden = !coaching.verdicts.length;
    fill(this.#chart, chancesChart(coaching, at, this.ways.jump));
    if (at) refill(this.#panels, this.#turn(coaching.verdictAt(at)));
    else if (coaching.report) fill(this.#panels, overview(coaching, this.ways.jump));
    else fill(this.#panels, h("section", "panel pending", this.#pending()));
  }

  #seatChoice() {
    const { review, seat } = this.coaching;
    const seats = seatsOf(review);
    /** @type {[number, string][]} */
    const options = seats.map((_, at) => [at, briefName(seats, at)]);
    const choice = select("seat", options, seat, (it) => this.ways.chooseSeat(Number(it)));
    return h("div", "panel coached-seat", field(t("coach.seat"), choice));
  }

  /** @param {TurnVerdict | undefined} verdict */
  #turn(verdict) {
    const [at, { review, report, seat }] = [this.#at, this.coaching];
    const { frames, game } = review;
    if (verdict?.advice?.action === at) return this.#advice(verdict.advice);
    const table = miniTable(SKINS[game], frames[at].table, frames[at - 1].table);
    const isAwaited = !report && frames[at].move?.seat === seat;
    return [turnPanel(review, at, verdict ? this.#grade(verdict) : isAwaited && this.#pending()), table];
  }

  #pending() {
    const { failure } = this.coaching;
    if (!failure) return h("p", { role: "status" }, t("review.working"));
    const again = button(t("coach.retry"), () => this.askForReport(), { class: "button primary" });
    return [h("p", { role: "alert" }, failure), again];
  }

  /** @param {TurnVerdict} verdict */
  #grade({ grade, advice, chance, last, is_fine: isFine }) {
    if (advice) return button(t("coach.see_better"), () => this.ways.jump(advice.action));
    if (this.#at !== last || grade === "stand_in") return null;
    const wentOut = !this.coaching.review.frames[last].racks[this.coaching.seat].length;
    return [
      isFine && h("p", "fine", t(`fine.${this.coaching.review.game}`)),
      (wentOut || !isFine) && h("p", "", t(wentOut ? "cause.won" : `grade.${grade}`)),
      !wentOut && h("small", "", t("coach.chance", { chance: percent(chance) })),
    ];
  }

  /** @param {Advice} advice */
  #advice(advice) {
    const [at, { review, seat }] = [this.#at, this.coaching];
    const head = turnPanel(review, at, [
      adviceWords(review, advice),
      h("h3", "", t("coach.held")),
      pieceRow(SKINS[review.game], review.frames[at - 1].racks[seat]),
      h("div", "actions", button(t("review.try"), this.ways.tryAgain, { "data-focus": "try" })),
    ]);
    head.classList.add("across");
    return [head, betterPanel(review, advice), playedPanel(review, advice)];
  }
}
