/** One match's link to the server: its views, by the socket or else by asking, and the requests of a seat. */

import { Refusal, request } from "../lib/api.js";
import { keepSeat, seats } from "../lib/storage.js";
import { Socket } from "./socket.js";

const POLL = 2000;
const POLL_PATIENCE = 8000;
// A refusal for one of these says that the view is out of date, or that nobody knows whether it is.
const LOOK_AGAIN = ["offline", "stale_version", "wrong_token", "database_unavailable"];

/**
 * Its events are `view`, `presence`, `reaction` and `draft`; `link`, when the server is lost or found; `socket` and
 * `socket-lost`; `unseated`, with the reason why this device has lost its seat; and `failure`, when there is no match.
 */
export class Connection extends EventTarget {
  #socket;
  #pollTimer = 0;
  #isGone = false;
  #wasSocketUp = false;
  /** @type {Set<Promise<unknown>>} */
  #underWay = new Set();

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    super();
    this.id = id;
    this.signal = signal;
    /** @type {View} */
    this.view = /** @type {any} */ ({ version: 0 });
    /** @type {number[]} */
    this.present = [];
    this.isUp = true;
    /** When the turn's time runs out, by the wall clock, which goes on while a phone sleeps. @type {number | null} */
    this.deadline = null;
    /** @type {import("./socket.js").Listener} */
    const listener = {
      token: () => this.token,
      message: (message, token) => this.#receive(message, token),
      lost: (wasSilent) => {
        this.#forgetSocket();
        if (wasSilent) this.#setLink(false);
        this.#poll();
      },
    };
    this.#socket = new Socket(id, listener, signal);
    signal.addEventListener("abort", () => clearTimeout(this.#pollTimer));
    // A phone that slept may hold a socket that is dead and does not know it.
    document.addEventListener("visibilitychange", () => document.hidden || this.open(), { signal });
    addEventListener("online", () => this.open(), { signal });
    addEventListener("offline", () => this.open(), { signal });
  }

  get token() {
    return seats()[this.id];
  }

  /** @param {string} name @param {(detail: any) => unknown} listener */
  on(name, listener, signal = this.signal) {
    this.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  }

  /** @param {string} name @param {unknown} [detail] */
  #emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** Open a new socket, and ask for the view without waiting for it. */
  open() {
    if (this.#isGone) return;
    this.#forgetSocket();
    this.#socket.open();
    this.#poll();
  }

  #forgetSocket() {
    if (this.#wasSocketUp) this.#emit("socket-lost");
    this.#wasSocketUp = false;
  }

  /** Ask for the view now, and again for as long as the socket is down. */
  async #poll() {
    clearTimeout(this.#pollTimer);
    if (this.#isGone || this.signal.aborted) return;
    const { token } = this;
    const path = `/api/tables/${this.id}?detail=1`;
    const answer = await request("GET", path, undefined, token, { patience: POLL_PATIENCE }).catch((error) => error);
    if (this.signal.aborted) return;
    if (answer instanceof Refusal) this.#refused(answer, token);
    else this.#show(answer, token);
    clearTimeout(this.#pollTimer);
    this.#pollTimer = setTimeout(() => this.#socket.isUp || this.#poll(), POLL);
  }

  /** @param {boolean} isUp */
  #setLink(isUp) {
    if (isUp === this.isUp) return;
    this.isUp = isUp;
    this.#emit("link", isUp);
  }

  /** @param {{reason: string, message: string}} refusal @param {string | undefined} token */
  #refused({ reason, message }, token) {
    if (["no_such_table", "damaged_match"].includes(reason)) {
      if (reason === "no_such_table") keepSeat(this.id, null);
      this.#isGone = true;
      this.#socket.close();
      this.#emit("failure", { reason, message });
    } else if (reason === "wrong_token" && token === this.token) {
      keepSeat(this.id, null);
      this.#emit("unseated", message);
      this.open();
    } else if (reason !== "wrong_token" && !this.#socket.isUp) {
      this.#setLink(false);
    }
  }

  /** @param {any} message @param {string | undefined} token */
  #receive(message, token) {
    if (message.reason) return this.#refused(message, token);
    if (message.type === "presence") [this.present, this.view.may] = [message.seats, message.may];
    if (message.type === "pong" && message.version > this.view.version) this.#poll();
    if (message.type) this.#emit(message.type, message);
    else this.#show(message, token);
    this.#setLink(true);
    if (!this.#wasSocketUp) this.#emit("socket");
    this.#wasSocketUp = true;
  }

  /** @param {View} view @param {string | undefined} token The one that it was sent for. */
  #show(view, token) {
    // Another tab has taken or given up the seat; or this is a late answer from before this one did.
    if (token !== this.token) return this.#socket.isUp && view.version > this.view.version ? this.open() : undefined;
    this.#setLink(true);
    // The seat is lost, and only a refusal says why.
    if (token && view.you === null) this.#poll();
    const isSame = view.version === this.view.version && view.you === this.view.you;
    if (view.version < this.view.version) return;
    const deadline = view.seconds_left === null || view.timer_waits ? null : Date.now() + view.seconds_left * 1000;
    // A late answer makes the time seem longer than it is.
    this.deadline = isSame && deadline && this.deadline ? Math.min(deadline, this.deadline) : deadline;
    if (isSame) return;
    this.view = view;
    this.#emit("view", view);
  }

  /** Ask something of this match, as this seat. @param {string} method @param {string} path @param {unknown} [body] */
  async send(method, path, body) {
    const { token } = this;
    const asked = request(method, `/api/tables/${this.id}${path}?detail=1`, body, token);
    this.#underWay.add(asked);
    try {
      const answer = await asked;
      if (answer.status) this.#show(answer, token);
      return answer;
    } catch (error) {
      if (error instanceof Refusal && LOOK_AGAIN.includes(error.reason)) this.open();
      throw error;
    } finally {
      this.#underWay.delete(asked);
    }
  }

  /** Resolves when the requests that are under way have ended. */
  settled() {
    return Promise.allSettled(this.#underWay);
  }

  /** @param {Record<string, unknown>} action */
  act(action) {
    return this.send("POST", "/actions", { version: this.view.version, action });
  }

  /** Tell the others something that is not stored, if the socket is up. @param {Record<string, unknown>} message */
  signalOthers(message) {
    this.#socket.send(message);
  }
}
