/** One sheet, kept up to date from the server, from this tab's entries and from another tab's. */

import { Refusal } from "../../../lib/refusal.js";
import { poll } from "../../../transport/polling.js";
import { ask, entriesOf, outbox, send } from "./outbox.js";
import { withPending } from "./pending.js";
import { copyOf, keep } from "./shelf.js";

/** @typedef {Wire["Sheet"]} Sheet */

// What may be done changes with no edit too: with the hour, a role or a season.
const STALE_MILLISECONDS = 30_000;

export class Following {
  /** A follower's copy is not stored. @type {Sheet | null} */
  #latest = null;
  #isPolling = false;
  /** When the server last gave the sheet, if it has on this visit. @type {number | null} */
  takenAt = null;
  isReachable = true;
  /** Why the server no longer has the sheet. @type {string | null} */
  gone = null;
  onChange = () => {};

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    this.id = id;
    this.signal = signal;
    outbox.addEventListener("change", () => this.#entriesChanged(), { signal });
  }

  get #sheet() {
    const copy = copyOf(this.id);
    if (copy && (!this.#latest || copy.version >= this.#latest.version)) this.#latest = copy;
    return /** @type {Sheet} */ (this.#latest);
  }

  get #isMade() {
    return !entriesOf(this.id).some((it) => it.edit.type === "create");
  }

  get shown() {
    const sheet = this.#sheet;
    const nothing = /** @type {Sheet["may"]} */ ({});
    const may = this.gone ? nothing : sheet.may;
    return withPending({ ...sheet, may }, entriesOf(this.id));
  }

  /** Wait for the server only if this browser has no copy. */
  async start() {
    send();
    if (!copyOf(this.id)) this.take(await ask("GET", this.id));
    else this.refresh();
    this.#pollOnceMade();
  }

  /** @param {Sheet} sheet */
  take(sheet) {
    keep(sheet);
    this.takenAt = Date.now();
    if (!this.#latest || sheet.version >= this.#latest.version) this.#latest = sheet;
    this.#changed();
  }

  async refresh() {
    if (!this.#isMade) return;
    try {
      this.take(await ask("GET", this.id));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 404) this.gone = error.message;
      else this.isReachable = false;
      this.#changed();
    }
  }

  #changed() {
    if (!this.signal.aborted && this.#sheet) this.onChange();
  }

  #entriesChanged() {
    // A refusal most often means that the sheet has changed.
    if (entriesOf(this.id).some((it) => it.refused)) this.refresh();
    this.#pollOnceMade();
    this.#changed();
  }

  #pollOnceMade() {
    if (this.#isPolling || !this.#isMade) return;
    this.#isPolling = true;
    /** @type {import("../../../transport/polling.js").Listeners<{version: number}>} */
    const listeners = {
      answered: ({ version }) => {
        const isStale = Date.now() - (this.takenAt ?? 0) > STALE_MILLISECONDS;
        if (isStale || version !== this.#sheet?.version) this.refresh();
      },
      link: (isUp) => {
        this.isReachable = isUp;
        this.#changed();
      },
      shutOut: () => this.refresh(),
    };
    poll(`/api/sheets/${this.id}/version`, listeners, this.signal);
  }
}
