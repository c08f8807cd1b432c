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
import { Progress } from "./progress.js";
import { percent, whatItCost, whyBetter } from "./words.js";

/** Where the player may go from a frame.
 * @typedef {{jump: (frame: number) => void, tryAgain: () => unknown, chooseSeat: (seat: number) => unknown}} Ways */

export class CoachedRound {
  /** What the panels were drawn from. They are left alone until it changes, as a finger may be on its way to one. */
  #drawn = "";
  #panels = h("div", "review-panels");
  #chart = h("section", "panel");
  #progress = new Progress();

  /** @param {HTMLElement} body @param {import("./coaching.js").Coaching} coaching @param {Ways} ways
   * @param {AbortSignal} signal */
  constructor(body, coaching, ways, signal) {
    this.body = body;
    this.coaching = coaching;
    this.ways = ways;
    this.signal = signal;
  }

  askForVerdicts() {
    this.coaching.run(this.signal, () => this.#update());
  }

  /** @param {number} at */
  show(at) {
    const hands = handsPanel(this.coaching.review, at);
    hands.prepend(h("h3", "", t(at ? "coach.held_after" : "review.deal")));
    this.coaching.shown = at;
    this.#update();
    if (at) fill(this.body, this.#panels, hands, h("div", "column", this.#chart, this.#progress.element));
    else {
      const dealt = h("div", "column", this.#chart, hands);
      fill(this.body, h("div", "column", this.#seatChoice(), this.#progress.element, this.#panels), dealt);
    }
  }

  #update() {
    const { coaching } = this;
    const at = coaching.shown;
    this.#progress.show(coaching);
    fill(this.#chart, chancesChart(coaching, at, this.ways.jump));
    const [verdict, isDone] = [coaching.verdictAt(at), coaching.status === "done"];
    const drawn = `${at} ${verdict ? "judged" : isDone}`;
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    if (at) refill(this.#panels, this.#turn(verdict));
    else fill(this.#panels, isDone && overview(coaching, this.ways.jump, () => this.askForVerdicts()));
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
    const { shown: at, review } = this.coaching;
    const { frames, game } = review;
    if (verdict?.advice?.action === at) return this.#advice(verdict.advice);
    const table = miniTable(SKINS[game], frames[at].table, frames[at - 1].table);
    return [turnPanel(review, at, verdict ? this.#grade(verdict) : this.#pending()), table];
  }

  #pending() {
    const { turns, status, review, seat, shown } = this.coaching;
    const isAsked = review.frames[shown].move?.seat === seat && shown >= turns[0];
    return isAsked && status !== "done" && h("small", "", t("coach.pending"));
  }

  /** @param {TurnVerdict} verdict */
  #grade({ grade, advice, chance, last }) {
    if (advice) return button(t("coach.see_better"), () => this.ways.jump(advice.action));
    if (this.coaching.shown !== last) return null;
    const wentOut = !this.coaching.review.frames[last].racks[this.coaching.seat].length;
    return [
      h("p", { class: grade === "sound" && "sound" }, t(wentOut ? "coach.won" : `grade.${grade}`)),
      !wentOut && h("small", "", t("coach.chance", { chance: percent(chance) })),
    ];
  }

  /** @param {Advice} advice */
  #advice(advice) {
    const { shown: at, review, seat } = this.coaching;
    const [skin, { best }] = [SKINS[review.game], review.frames[at]];
    const why = [h("p", "why", whyBetter(skin, advice)), h("small", "", whatItCost(advice))];
    // The exercise asks for the most that can be laid, so it is offered only where that is the advice.
    const laysMost =
      ["out", "open", "lay", "lay_too"].includes(advice.why) && best?.laid.length === advice.play?.laid.length;
    const rack = h(
      "section",
      "panel across",
      h("h3", "", t("coach.held")),
      pieceRow(skin, review.frames[at - 1].racks[seat]),
      h(
        "div",
        "actions",
        laysMost && button(t("review.try"), this.ways.tryAgain, { "data-focus": "try" }),
        button(t("coach.to_overview"), () => this.ways.jump(0)),
      ),
    );
    const head = turnPanel(review, at, why);
    head.classList.add("across");
    return [head, betterPanel(review, advice), playedPanel(review, advice), rack];
  }
}
