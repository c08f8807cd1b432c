/** What stands for a match's socket on a device. It asks what is new and what is due, while the page is in sight. */

import { request } from "../api.js";

const RETRY = 3000;

export class DeviceSocket {
  #open = new AbortController();
  isUp = false;

  /** @param {string} id @param {import("../socket.js").Listener} listener @param {AbortSignal} signal */
  constructor(id, listener, signal) {
    this.path = `/api/tables/${id}`;
    this.listener = listener;
    this.signal = signal;
    signal.addEventListener("abort", () => this.close());
    document.addEventListener("visibilitychange", () => document.hidden && this.close(), { signal });
  }

  open() {
    this.close();
    if (!this.signal.aborted && !document.hidden) this.#follow((this.#open = new AbortController()).signal);
  }

  close() {
    this.#open.abort();
  }

  /** Nobody else watches. */
  send() {}

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    const [changes, watching] = [new BroadcastChannel("chevalet.device"), { since: Date.now() / 1000, version: 0 }];
    /** @type {(value?: unknown) => void} */
    let wake = () => {};
    changes.onmessage = ({ data }) => data.startsWith(this.path) && wake();
    signal.addEventListener("abort", () => wake(changes.close()));
    while (!signal.aborted) {
      const woken = new Promise((resolve) => (wake = resolve));
      const wait = await this.#ask(watching, signal);
      const timer = wait === null ? 0 : setTimeout(wake, wait);
      await woken;
      clearTimeout(timer);
    }
  }

  /** Return the milliseconds until something is due. @param {{version: number}} watching @param {AbortSignal} signal */
  async #ask(watching, signal) {
    const caller = this.listener.caller();
    const answer = await request("POST", `${this.path}/live`, watching, undefined, { signal }).catch((error) => error);
    if (signal.aborted) return null;
    const hasFailed = answer instanceof Error;
    this.isUp = !hasFailed;
    for (const message of answer.messages ?? []) this.listener.message(message, caller);
    this.listener.message({ type: "trouble", message: hasFailed ? answer.message : "" }, caller);
    if (hasFailed) return RETRY;
    watching.version = /** @type {any} */ (answer).version;
    return answer.seconds === null ? null : answer.seconds * 1000;
  }
}
