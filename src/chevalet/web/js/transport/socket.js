/** A match's socket. It is opened again when it closes, when it hangs while connecting, and when it goes silent. */

import { language } from "../lib/i18n.js";

const CONNECT_PATIENCE = 4000;
const LONGEST_CONNECT = 20_000;
const PING = 4000;
const PONG_PATIENCE = 5000;
const LONGEST_WAIT = 5000;

/** Who a request is made as: the holder of a seat's token, or else the player of the cookie.
 * @typedef {{token?: string, player?: string}} Caller */

/**
 * @typedef {object} Listener
 * @property {() => Caller} caller
 * @property {(message: any, caller: Caller) => void} message With the caller that the socket was opened as.
 * @property {(wasSilent: boolean) => void} lost
 */

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;

  /** @param {string} id @param {Listener} listener @param {AbortSignal} signal */
  constructor(id, listener, signal) {
    this.url = `${location.origin.replace("http", "ws")}/api/tables/${id}/live`;
    this.listener = listener;
    this.signal = signal;
    /** It has heard from the server since it was opened. */
    this.isUp = false;
    signal.addEventListener("abort", () => this.close());
  }

  open() {
    this.close();
    if (this.signal.aborted) return;
    const [socket, caller] = [new WebSocket(this.url), this.listener.caller()];
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ token: caller.token, language, detail: true }));
    socket.onmessage = (event) => this.#heard(JSON.parse(event.data), caller);
    socket.onclose = () => this.#lost(false);
    // A slow link gets longer at each try.
    this.#after(Math.min(LONGEST_CONNECT, CONNECT_PATIENCE * (1 + this.#failures)), () => this.#lost(false));
  }

  close() {
    clearTimeout(this.#timer);
    this.isUp = false;
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {unknown} message It is dropped if the socket is down. */
  send(message) {
    if (this.isUp) this.#socket?.send(JSON.stringify(message));
  }

  /** @param {number} milliseconds @param {() => void} action */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  /** @param {any} message @param {Caller} caller */
  #heard(message, caller) {
    if (!message.reason) {
      [this.isUp, this.#failures] = [true, 0];
      this.#after(PING, () => {
        this.send({ type: "ping" });
        this.#after(PONG_PATIENCE, () => this.#lost(true));
      });
    }
    this.listener.message(message, caller);
  }

  /** @param {boolean} wasSilent */
  #lost(wasSilent) {
    this.close();
    this.#after(Math.min(LONGEST_WAIT, 300 * 2 ** this.#failures++) * (0.5 + Math.random() / 2), () => this.open());
    this.listener.lost(wasSilent);
  }
}
