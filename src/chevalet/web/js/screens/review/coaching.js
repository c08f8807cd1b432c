/** The coach's report on one seat in one round, and the moves that are tried against it. */

import { Refusal } from "../../lib/refusal.js";
import { queued } from "../../transport/api.js";

export class Coaching {
  /** @type {Wire["SeatReport"] | null} */
  report = null;
  /** Why the report did not come, if it did not. */
  failure = "";

  /** @param {Review} review @param {number} seat @param {Blob} record */
  constructor(review, seat, record) {
    this.review = review;
    this.seat = seat;
    this.record = record;
  }

  get verdicts() {
    return this.report?.turns ?? [];
  }

  /** The few turns that are most worth a second look, in that order. */
  get lessons() {
    return (this.report?.lessons ?? []).flatMap((action) => this.verdictAt(action) ?? []);
  }

  /** @param {number} action */
  verdictAt(action) {
    return this.verdicts.find(({ first, last }) => first <= action && action <= last);
  }

  /** Ask for the report, unless it has come. @param {AbortSignal} signal */
  async ask(signal) {
    this.failure = "";
    try {
      const path = `/api/review/seat?round=${this.review.round}&seat=${this.seat}`;
      this.report ??= await queued("POST", path, this.record, signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error.message;
    }
  }

  /** @param {number} action @param {Wire["Action"]} tried @param {AbortSignal} signal @returns {Promise<Wire["Trial"]>} */
  trial(action, tried, signal) {
    const place = { round: String(this.review.round), action: String(action), tried: JSON.stringify(tried) };
    return queued("POST", `/api/review/trial?${new URLSearchParams(place)}`, this.record, signal);
  }
}
