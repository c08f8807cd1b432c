/** The verdicts on one seat's turns in one round, asked for one at a time. */

import { pause } from "../../lib/dom.js";
import { language } from "../../lib/i18n.js";
import { Refusal } from "../../lib/refusal.js";
import { queued } from "../../transport/api.js";
import { keepVerdicts, keptVerdicts } from "./kept-verdicts.js";
import { oneRound } from "./one-round.js";

const MOST_TURNS = 60;
const MOST_SHOWN = 3;
const TRIES = 3;
// When this many turns in a row get no answer, the others are not asked for.
const MOST_DROPPED = 2;
// In milliseconds.
const [WHILE_LOADING, AFTER_FAILURE, WHILE_BUSY] = [1000, 1500, 5000];

/** @typedef {TurnVerdict & {advice: Advice}} Costly */

/** The first action of each turn that a seat's own player made. @param {Frame[]} frames @param {number} seat */
function turnsOf(frames, seat) {
  return [...frames.keys()].filter(
    (at) => frames[at].move?.seat === seat && frames[at - 1].move?.seat !== seat && !frames[at].by_bot,
  );
}

export class Coaching {
  /** `loading` and `busy` are waits for the server: for its playouts, and for this caller's allowance.
   * @type {"working" | "loading" | "busy" | "done"} */
  status = "working";
  /** The action that is on the screen. Its turn is asked for before the others. */
  shown = 0;

  /** @param {Review} review @param {number} seat @param {Blob} record @param {string} name Tells records apart. */
  constructor(review, seat, record, name) {
    const all = turnsOf(review.frames, seat);
    this.review = review;
    this.seat = seat;
    this.record = record;
    this.key = [name, review.round, seat, language].join(" ");
    this.turns = all.slice(-MOST_TURNS);
    this.isPartial = all.length > MOST_TURNS;
    this.verdicts = keptVerdicts(this.key);
    if (!this.missing.length) this.status = "done";
  }

  get missing() {
    return this.turns.filter((first) => !this.verdictAt(first));
  }

  /** The few turns that cost the most, the costliest first. */
  get costliest() {
    const costly = /** @type {Costly[]} */ (this.verdicts.filter((it) => it.advice));
    return costly.sort((one, other) => other.advice.cost - one.advice.cost).slice(0, MOST_SHOWN);
  }

  /** @param {number} action */
  verdictAt(action) {
    return this.verdicts.find(({ first, last }) => first <= action && action <= last);
  }

  /** Ask for the verdicts that are missing. @param {AbortSignal} signal @param {() => void} changed */
  async run(signal, changed) {
    /** @param {Coaching["status"]} status */
    const report = (status) => {
      this.status = status;
      if (!signal.aborted) changed();
    };
    if (!this.missing.length) return;
    report("working");
    const record = await oneRound(this.record, this.review.round);
    let dropped = 0;
    const left = new Set(this.missing);
    while (left.size) {
      const onScreen = this.turns.findLast((first) => first <= this.shown) ?? 0;
      const [action] = left.has(onScreen) ? [onScreen] : left;
      left.delete(action);
      const verdict = await this.#ask(record, action, signal, report);
      if (signal.aborted) return;
      dropped = verdict ? 0 : dropped + 1;
      if (dropped === MOST_DROPPED) break;
      if (verdict) {
        this.verdicts = [...this.verdicts, verdict].sort((one, other) => one.first - other.first);
        keepVerdicts(this.key, this.verdicts);
      }
      report("working");
    }
    report("done");
  }

  /** @param {Blob} record @param {number} action @param {AbortSignal} signal
   * @param {(status: Coaching["status"]) => void} report @returns {Promise<TurnVerdict | null>} */
  async #ask(record, action, signal, report) {
    const path = `/api/review/turn?round=${this.review.round}&action=${action}`;
    let failures = 0;
    while (!signal.aborted) {
      try {
        const { verdict } = await queued("POST", path, record, signal);
        if (verdict) return verdict;
        report("loading");
        await pause(WHILE_LOADING, signal);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const isBusy = error.status === 429;
        if (isBusy) report("busy");
        else failures += 1;
        if (signal.aborted || failures === TRIES || !(isBusy || error.isUnsure)) break;
        await pause(isBusy ? WHILE_BUSY : AFTER_FAILURE, signal);
      }
    }
    return null;
  }
}
