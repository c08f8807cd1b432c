/** One match's link to the server: its socket, which mends itself, and the requests of a seat. */

import { Refusal, request } from "../lib/api.js";
import { keepSeat, seats } from "../lib/storage.js";

const LONGEST_WAIT = 5000;
// The server says who is present every 20 seconds or so. A longer silence means that the link is dead.
const LONGEST_SILENCE = 50_000;

export class Connection extends EventTarget {
  /** Sends `view`, `presence`, `reaction`, `link` and `failure` events. @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    super();
    this.id = id;
    this.signal = signal;
    /** @type {View} */
    this.view = /** @type {any} */ ({ version: 0 });
    /** @type {number[]} */
    this.present = [];
    this.failures = 0;
    this.timer = 0;
    signal.addEventListener("abort", () => this.#drop());
    // A phone that slept may hold a socket that is dead and does not know it.
    document.addEventListener("visibilitychange", () => document.hidden || this.open(), { signal });
    addEventListener("online", () => this.open(), { signal });
    addEventListener("offline", () => this.#lost(), { signal });
  }

  get token() {
    return seats()[this.id];
  }

  /** @param {string} name @param {(detail: any) => unknown} listener */
  on(name, listener, signal = this.signal) {
    this.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  }

  /** @param {string} name @param {unknown} detail */
  #emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  open() {
    this.#drop();
    if (this.signal.aborted) return;
    const socket = (this.socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.id}/live`));
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token, detail: true }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
  }

  #drop() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
    this.socket.close();
  }

  #lost() {
    this.#drop();
    if (this.signal.aborted) return;
    this.#emit("link", false);
    this.timer = setTimeout(
      () => this.open(),
      Math.min(LONGEST_WAIT, 300 * 2 ** this.failures++) * (0.5 + Math.random() / 2),
    );
  }

  /** @param {any} message */
  #receive(message) {
    if (message.reason === "wrong_token") return keepSeat(this.id, null);
    if (message.reason === "no_such_table") {
      keepSeat(this.id, null);
      this.#drop();
      return this.#emit("failure", message.reason);
    }
    if (message.reason) return;
    this.failures = 0;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.#lost(), LONGEST_SILENCE);
    this.#emit("link", true);
    if (message.type === "presence") [this.present, this.view.may] = [message.seats, message.may];
    if (message.type) this.#emit(message.type, message);
    else this.#show(message);
  }

  /** @param {View} view */
  #show(view) {
    if (view.version < this.view.version || (view.version === this.view.version && view.you === this.view.you)) return;
    this.view = view;
    this.#emit("view", view);
  }

  /** Ask something of this match, as this seat. @param {string} method @param {string} path @param {unknown} [body] */
  async send(method, path, body) {
    try {
      const answer = await request(method, `/api/tables/${this.id}${path}?detail=1`, body, this.token);
      if (answer.status) this.#show(answer);
      return answer;
    } catch (error) {
      if (error instanceof Refusal && ["offline", "stale_version"].includes(error.reason)) this.open();
      throw error;
    }
  }

  /** @param {Record<string, unknown>} action */
  act(action) {
    return this.send("POST", "/actions", { version: this.view.version, action });
  }
}
