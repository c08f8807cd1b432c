/** Asks the host's judge about the draft as it stands. An answer is kept for that draft alone, so none comes too late. */

import { codesOf } from "../games/identity.js";
import { t } from "../lib/i18n.js";

const [FIRST_RETRY, LAST_RETRY] = [1000, 8000];

export class Judging {
  /** The answers for this position's drafts, and what they said of each word. @type {Map<string, Verdict>} */
  #verdicts = new Map();
  /** @type {Map<string, string | null>} */
  #words = new Map();
  /** @type {Query | null} */
  #position = null;
  /** The draft that is being asked about, or "" if there is nothing to ask. */
  #question = "";
  #asking = new AbortController();

  /** @param {import("./model/state.js").BoardState} state @param {BoardHost["judge"]} judge @param {() => void} answered
   * @param {AbortSignal} signal */
  constructor(state, judge, answered, signal) {
    this.state = state;
    this.judge = judge;
    this.answered = answered;
    this.signal = signal;
    this.hasFailed = false;
    signal.addEventListener("abort", () => this.#asking.abort());
  }

  get verdict() {
    return this.#verdicts.get(this.#question) ?? null;
  }

  get isWaiting() {
    return Boolean(this.#question) && !this.verdict && !this.hasFailed;
  }

  /** What is wrong with a row: null if nothing is, undefined if that is not known yet. @param {Row} row */
  faultOf({ pieces }) {
    const { reader } = this.state;
    if (!reader) return this.#words.get(codesOf(pieces).join());
    const fault = reader.fault(codesOf(pieces));
    return fault && t(`meld.${fault.key}`, fault.fields);
  }

  /** Drop the answers, which no longer hold. */
  forget() {
    [this.#position, this.#question] = [this.state.position, ""];
    this.#asking.abort();
    this.#verdicts.clear();
  }

  /** Ask about the draft, unless that is done. @param {boolean} [again] Even if the same question is under way. */
  update(again = false) {
    const { position, draft } = this.state;
    if (position !== this.#position) this.forget();
    const asked = { after: draft.melds, discard: this.#discard() };
    const question = draft.changed ? JSON.stringify(asked) : "";
    if (question === this.#question && !again) return;
    this.#asking.abort();
    [this.#question, this.#asking, this.hasFailed] = [question, new AbortController(), false];
    if (position && this.isWaiting && !this.signal.aborted) this.#ask({ ...position, ...asked }, FIRST_RETRY);
  }

  /** The card to judge the turn with: one that may be thrown if there is one, unless the player has chosen another. */
  #discard() {
    const { skin, draft, chosen, position } = this.state;
    if (!skin.piles) return null;
    const held = codesOf(draft.held);
    return chosen && chosen === position?.taken
      ? chosen
      : (held.find((it) => it !== position?.taken) ?? held[0] ?? null);
  }

  /** @param {Parameters<BoardHost["judge"]>[0]} draft @param {number} retry */
  async #ask(draft, retry) {
    const { signal } = this.#asking;
    const verdict = await this.judge(draft, signal).catch(() => null);
    if (signal.aborted) return;
    this.hasFailed = !verdict;
    if (verdict) {
      this.#verdicts.set(this.#question, verdict);
      draft.after.forEach((meld, at) => this.#words.set(meld.join(), verdict.marks[at].fault));
    } else {
      setTimeout(() => signal.aborted || this.#ask(draft, Math.min(LAST_RETRY, 2 * retry)), retry);
    }
    this.answered();
  }
}
