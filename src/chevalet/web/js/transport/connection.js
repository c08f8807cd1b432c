/** One match's link to its host: its views, by the socket or else by asking, and the requests of a seat. */

import { isOnDevice } from "../lib/address.js";
import { t } from "../lib/i18n.js";
import { Refusal } from "../lib/refusal.js";
import { keepSeat, seats } from "../lib/storage.js";
import { request } from "./api.js";
import { lastKnownPlayer } from "./player.js";
import { Socket } from "./socket.js";

const POLL = 2000;
const POLL_PATIENCE = 8000;
// A refusal for one of these says that the view is out of date, or that nobody knows whether it is.
const LOOK_AGAIN = ["offline", "stale_version", "wrong_token", "database_unavailable", "server_stopping"];

/** @typedef {import("./socket.js").Caller} Caller */

/** @param {View} view */
const turnOf = ({ round, turn, you, paused }) => `${round} ${turn} ${you} ${paused}`;

/**
 * Its events are `view`, `presence`, `reaction`, `draft` and `chat`; `chat-count`, when `lastMessage` has grown; `link`,
 * when the server is lost or found; `socket` and `socket-lost`; `unseated`, with the reason why this device has lost
 * its seat, if the view does not say; `trouble`, with what keeps a device from playing on; and `failure`, when there is
 * no match.
 */
export class Connection extends EventTarget {
  #socket;
  #pollTimer = 0;
  #isGone = false;
  #wasSocketUp = false;
  /** Why the token was refused. It is told only if the seat is not the player's now. */
  #tokenRefusal = "";
  /** @type {Set<Promise<unknown>>} */
  #underWay = new Set();
  /** The view as the host gave it, whatever the curtain hides. @type {View} */
  #whole = /** @type {any} */ ({ version: 0 });
  /** The turn for which the curtain of a shared screen is up. */
  #lifted = "";

  /** @param {string} id @param {AbortSignal} signal
   * @param {typeof Socket | typeof import("./device/socket.js").DeviceSocket} Link */
  constructor(id, signal, Link = Socket) {
    super();
    this.id = id;
    this.signal = signal;
    /** @type {View} */
    this.view = this.#whole;
    /** @type {number[]} */
    this.present = [];
    this.isUp = true;
    /** The last that the socket has told of a turn in the making. @type {Wire["DraftMessage"] | null} */
    this.draft = null;
    /** The number of the latest message of the chat. */
    this.lastMessage = 0;
    /** When the turn's time runs out, by the wall clock, which goes on while a phone sleeps. @type {number | null} */
    this.deadline = null;
    /** @type {import("./socket.js").Listener} */
    const listener = {
      caller: () => this.#caller,
      message: (message, caller) => this.#receive(message, caller),
      lost: (wasSilent) => {
        this.#forgetSocket();
        if (wasSilent) this.#setLink(false);
        this.#poll();
      },
    };
    this.#socket = new Link(id, listener, signal);
    signal.addEventListener("abort", () => clearTimeout(this.#pollTimer));
    // A phone that slept may hold a socket that is dead and does not know it.
    document.addEventListener("visibilitychange", () => document.hidden || this.open(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.#dropCurtain(), { signal });
    addEventListener("pagehide", () => this.#dropCurtain(), { signal });
    addEventListener("online", () => this.open(), { signal });
    addEventListener("offline", () => this.open(), { signal });
  }

  /** A seat that a player holds has none. @returns {string | undefined} */
  get token() {
    return seats()[this.id];
  }

  /** @returns {Caller} */
  get #caller() {
    return this.token ? { token: this.token } : { player: lastKnownPlayer()?.id };
  }

  /** @param {Caller} caller */
  #isCurrent({ token, player }) {
    return token === this.#caller.token && player === this.#caller.player;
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
    // Only the socket would say that a draft was withdrawn. A new one is sent the draft again, if it still stands.
    this.draft = null;
    if (this.#wasSocketUp) this.#emit("socket-lost");
    this.#wasSocketUp = false;
  }

  /** Ask for the view now, and again for as long as the socket is down. */
  async #poll() {
    clearTimeout(this.#pollTimer);
    if (this.#isGone || this.signal.aborted) return;
    const caller = this.#caller;
    const path = `/api/tables/${this.id}?detail=1`;
    const answer = await request("GET", path, undefined, caller.token, { patience: POLL_PATIENCE }).catch(
      (error) => error,
    );
    if (this.signal.aborted) return;
    if (answer instanceof Refusal) this.#refused(answer, caller);
    else this.#show(answer, caller);
    clearTimeout(this.#pollTimer);
    this.#pollTimer = setTimeout(() => this.#socket.isUp || this.#poll(), POLL);
  }

  /** @param {boolean} isUp */
  #setLink(isUp) {
    if (isUp === this.isUp) return;
    this.isUp = isUp;
    this.#emit("link", isUp);
  }

  /** @param {{reason: string, message: string}} refusal @param {Caller} caller */
  #refused({ reason, message }, caller) {
    if (["no_such_table", "damaged_match", "database_damaged", "barred"].includes(reason)) {
      if (reason === "no_such_table") keepSeat(this.id, null);
      this.#isGone = true;
      this.#socket.close();
      this.#emit("failure", { reason, message });
    } else if (reason === "wrong_token" && this.#isCurrent(caller)) {
      keepSeat(this.id, null);
      this.#tokenRefusal = message;
      this.open();
    } else if (reason !== "wrong_token" && !this.#socket.isUp && !isOnDevice) {
      this.#setLink(false);
    }
  }

  /** @param {any} message @param {Caller} caller */
  #receive(message, caller) {
    if (message.reason) return this.#refused(message, caller);
    if (message.type === "presence") {
      this.present = message.seats;
      this.view.may = this.#whole.may = message.may;
    }
    if (message.type === "draft") this.draft = message;
    if (message.type === "pong" && message.version > this.view.version) this.#poll();
    if (message.type) this.#emit(message.type, message);
    else this.#show(message, caller);
    if (message.type === "chat") this.#countMessages(message.number);
    this.#setLink(true);
    if (!this.#wasSocketUp) this.#emit("socket");
    this.#wasSocketUp = true;
  }

  /** @param {number} last */
  #countMessages(last) {
    if (!(last > this.lastMessage)) return;
    this.lastMessage = last;
    this.#emit("chat-count");
  }

  /** @param {View} view @param {Caller} caller The one that it was sent for. */
  #show(view, caller) {
    // Another tab has taken or given up the seat; or this is a late answer from before this one did.
    if (!this.#isCurrent(caller))
      return this.#socket.isUp && view.version > this.view.version ? this.open() : undefined;
    this.#setLink(true);
    // The seat is lost, and only a refusal says why.
    if (caller.token && view.you === null) this.#poll();
    const isSame = view.version === this.view.version && view.you === this.#whole.you;
    if (view.version < this.view.version) return;
    const isTimed = !view.timer_waits && !view.paused;
    const deadline = view.seconds_left !== null && isTimed ? Date.now() + view.seconds_left * 1000 : null;
    // A late answer makes the time seem longer than it is.
    this.deadline = isSame && deadline && this.deadline ? Math.min(deadline, this.deadline) : deadline;
    const [before, refusal] = [this.#whole, this.#tokenRefusal];
    this.#tokenRefusal = "";
    if (!isSame) {
      this.#whole = view;
      this.#publish();
    }
    this.#countMessages(view.chat_count);
    if (view.you !== null || caller.token) return;
    if (!view.lost && (refusal || typeof before.you === "number")) this.#emit("unseated", refusal || t("seat.gone"));
  }

  /** Nothing of a rack goes further than this while a shared screen's curtain is down. */
  #publish() {
    const view = this.#whole;
    if (this.#lifted !== turnOf(view)) this.#lifted = "";
    const isCurtained = view.setup.together && view.you !== null && !this.#lifted;
    const actions = view.actions.filter((it) => it === "next_round");
    this.view = isCurtained ? { ...view, you: null, rack: [], taken: null, actions, curtained: true } : view;
    this.#emit("view", this.view);
  }

  /** Show their rack to the person whose turn it is, until that turn ends or the screen is put away. */
  liftCurtain() {
    if (this.#whole.turn !== this.#whole.you) return;
    this.#lifted = turnOf(this.#whole);
    this.#publish();
  }

  #dropCurtain() {
    if (!this.#lifted) return;
    this.#lifted = "";
    this.#publish();
  }

  /** Ask something of this match, as this seat. @param {string} method @param {string} path @param {unknown} [body] */
  async send(method, path, body) {
    const caller = this.#caller;
    const asked = request(method, `/api/tables/${this.id}${path}?detail=1`, body, caller.token);
    this.#underWay.add(asked);
    try {
      const answer = await asked;
      if (answer.status) this.#show(answer, caller);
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
