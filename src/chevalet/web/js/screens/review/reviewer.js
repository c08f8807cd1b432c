/** A record, step by step. The address holds the round, the seat, the turn, and whether that turn is being tried again. */

import { miniTable, SKINS } from "../../games/index.js";
import { here } from "../../lib/address.js";
import { clamp, fill, h, refill } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { followAddress, pushAddress, replaceAddress, showFailure } from "../../lib/router.js";
import { backLink, button, download, iconButton, page, select } from "../../lib/widgets.js";
import { holdTaps } from "../../parts/hold-taps.js";
import { showExercise } from "../../parts/play/exercise.js";
import { queued } from "../../transport/api.js";
import { rackChart } from "./chart.js";
import { CoachedRound } from "./coached-round.js";
import { Coaching } from "./coaching.js";
import { grade } from "./grade.js";
import { comparison, handsPanel, missedTurns, namesOf, summary, turnPanel } from "./panels.js";
import { showTrial } from "./try-again.js";

/** Where a record came from, as the address names it. @typedef {{kind: "table" | "file", id: string}} Source */

export const waitingPage = () =>
  page(t("review.title"), h("p", { class: "panel", role: "status" }, t("review.working")));

/** @param {Blob} record @param {number} round @param {AbortSignal} signal @returns {Promise<Review>} */
export const fetchReview = (record, round, signal) => queued("POST", `/api/review?round=${round}`, record, signal);

/** @param {string} name */
export function numberInAddress(name) {
  const text = here().searchParams.get(name) ?? "";
  return /^\d{1,6}$/.test(text) ? Number(text) : 0;
}

/** @param {Source} source @param {number} round @param {number} turn
 * @param {number} seat Counted from 1, or 0 for the viewer's own. */
export function addressOf({ kind, id }, round, turn, seat = numberInAddress("seat")) {
  const chosen = seat ? [["seat", String(seat)]] : [];
  return `/review?${new URLSearchParams([[kind, id], ["round", String(round)], ...chosen, ["turn", String(turn)]])}`;
}

/** A frame of letters, whose turns are compared with the best simple play.
 * @param {Review} review @param {number} at @param {import("./coached-round.js").Ways} ways */
function comparedFrame(review, at, { jump, tryAgain }) {
  const { frames, game } = review;
  return [
    turnPanel(review, at, at ? comparison(SKINS[game], frames[at], tryAgain) : summary(review)),
    miniTable(SKINS[game], frames[at].table, frames[at - 1]?.table),
    handsPanel(review, at),
    h("section", "panel", rackChart(review, namesOf(review), at, jump), missedTurns(review, at, jump)),
  ];
}

export class Reviewer {
  /** The rounds that the server has gone through, by number. @type {Map<number, Review>} */
  rounds = new Map();
  /** The viewer's seat, if they are known to have one. @type {number | null} */
  ownSeat = null;
  /** By language, round and seat. @type {Map<string, Coaching>} */
  #coachings = new Map();
  #shown = new AbortController();

  /** @param {HTMLElement} root @param {AbortSignal} signal @param {Blob} record @param {Source} source */
  constructor(root, signal, record, source) {
    this.root = root;
    this.record = record;
    this.source = source;
    signal.addEventListener("abort", () => this.#shown.abort());
    followAddress(() => {
      const isOwn = here().pathname === "/review" && here().searchParams.get(source.kind) === source.id;
      if (isOwn) this.show();
      return isOwn;
    });
  }

  /** Show the place that the address names. */
  async show() {
    this.#shown.abort();
    const { signal } = (this.#shown = new AbortController());
    document.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
    const [round, turn] = [numberInAddress("round") || 1, numberInAddress("turn")];
    // A stage of its own, so that a late answer draws into nothing.
    const stage = h("div", { class: "screen", "data-loading": t("load.waiting") });
    fill(this.root, stage);
    try {
      if (!this.rounds.has(round)) {
        fill(stage, waitingPage());
        this.rounds.set(round, await fetchReview(this.record, round, signal));
      }
      const review = this.rounds.get(round);
      if (!review || signal.aborted) return;
      const at = Math.min(turn, review.frames.length - 1);
      const [isTried, coaching] = [numberInAddress("try"), review.coached && this.#coaching(review)];
      if (isTried && coaching) await coaching.ask(signal);
      const advice = coaching && coaching.verdictAt(at)?.advice;
      if (isTried && advice) showTrial(stage, signal, coaching, advice, () => this.#leaveTrial(round, at));
      else if (isTried && !coaching && grade(review.frames[at])) this.#showExercise(stage, signal, review, at);
      else this.#showRound(stage, signal, review, at);
    } catch (error) {
      showFailure(stage, /** @type {Error} */ (error).message, () => this.show());
    }
  }

  /** @param {string} address @param {unknown} [state] */
  #go(address, state) {
    pushAddress(address, state);
    scrollTo(0, 0);
    return this.show();
  }

  /** The seat that the address names, or else the viewer's, or else the first person's. @param {Review} review */
  #seat({ kinds }) {
    const named = numberInAddress("seat") - 1;
    return named in kinds ? named : (this.ownSeat ?? Math.max(0, kinds.indexOf("human")));
  }

  /** @param {Review} review */
  #coaching(review) {
    const seat = this.#seat(review);
    const key = `${language} ${review.round} ${seat}`;
    const coaching = this.#coachings.get(key) ?? new Coaching(review, seat, this.record);
    this.#coachings.set(key, coaching);
    return coaching;
  }

  /** @param {number} round @param {number} at */
  #leaveTrial(round, at) {
    if (history.state?.isFromReview) return history.back();
    replaceAddress(addressOf(this.source, round, at));
    return this.show();
  }

  /** @param {Review} review @param {Child} back */
  #head({ round, rounds }, back) {
    const { source } = this;
    const choice = select(
      "round",
      Array.from({ length: rounds }, (_, at) => [at + 1, t("review.round", { number: at + 1 })]),
      round,
      (it) => this.#go(addressOf(source, Number(it), 0)),
    );
    choice.setAttribute("aria-label", t("review.choose_round"));
    return h("header", "page-head", back, h("h1", "", t("review.title")), rounds > 1 && choice);
  }

  /** @param {HTMLElement} stage @param {AbortSignal} signal @param {Review} review @param {number} at */
  #showRound(stage, signal, review, at) {
    const { frames, game, round } = review;
    const last = frames.length - 1;
    const [body, counter] = [h("div", "review"), h("span", "counter")];
    const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("review.turn") });
    const { kind, id } = this.source;
    const address = () => addressOf(this.source, round, at);
    const leave = backLink(kind === "table" ? `/t/${encodeURIComponent(id)}` : "/");
    const toOverview = iconButton("back", t("coach.to_overview"), () => jump(0));
    const draw = () => {
      slider.value = String(at);
      // Under the summary, "0 / 100" would read as a mark.
      counter.textContent = at ? `${at} / ${last}` : t("review.deal");
      leave.hidden = review.coached && at > 0;
      toOverview.hidden = !leave.hidden;
      if (coached) coached.show(at);
      else refill(body, comparedFrame(review, at, ways));
    };
    /** @param {number} turn */
    const step = (turn) => {
      at = clamp(turn, 0, last);
      replaceAddress(address());
      draw();
    };
    /** Go to a turn from far down the page, in such a way that Back returns there. @param {number} turn */
    const jump = (turn) => {
      pushAddress(address());
      step(turn);
      body.querySelector("h2")?.focus({ preventScroll: true });
      scrollTo(0, 0);
      holdTaps(body, 500);
    };
    /** @type {import("./coached-round.js").Ways} */
    const ways = {
      jump,
      tryAgain: () => this.#go(`${address()}&try=1`, { isFromReview: true }),
      chooseSeat: async (seat) => {
        await this.#go(addressOf(this.source, round, 0, seat + 1));
        /** @type {HTMLElement | null} */ (this.root.querySelector("[name=seat]"))?.focus();
      },
    };
    const coached = review.coached && new CoachedRound(body, this.#coaching(review), ways, signal);
    slider.oninput = () => step(Number(slider.value));
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const isForBrowser = event.altKey || event.metaKey;
      if (by && !isForBrowser && !(/** @type {Element} */ (event.target).closest("input, select"))) step(at + by);
    };
    addEventListener("keydown", onKey, { signal });
    const stepper = h(
      "div",
      { class: "stepper", "data-repeats": true },
      iconButton("back", t("review.previous"), () => step(at - 1)),
      slider,
      counter,
      iconButton("next", t("review.next"), () => step(at + 1)),
    );
    const save = button(t("review.download"), () => download(`chevalet-${game}.json`, this.record));
    draw();
    fill(stage, h("div", "page wide", this.#head(review, [leave, toOverview]), body, save, stepper));
    if (coached) coached.askForReport();
  }

  /** @param {HTMLElement} stage @param {AbortSignal} signal @param {Review} review @param {number} at */
  #showExercise(stage, signal, { frames, game, rules, agreed, round }, at) {
    const [{ table, racks, opened, taken }, { move, best }] = [frames[at - 1], frames[at]];
    if (!move || !best) return;
    const leave = () => this.#leaveTrial(round, at);
    showExercise(stage, signal, {
      query: { game, rules, agreed, table, taken, rack: racks[move.seat], opened: opened[move.seat] },
      lay: best.laid.length,
      score: best.score,
      title: t("review.try"),
      task: best.score ? t("review.task_points", { count: best.score }) : t("review.task", { count: best.laid.length }),
      back: iconButton("back", t("app.back"), leave),
      nextLabel: t("app.back"),
      next: leave,
    });
  }
}
