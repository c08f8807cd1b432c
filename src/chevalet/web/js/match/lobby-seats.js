/** The lobby's list of seats, with the host's buttons. */

import { h, refill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, confirmed, toast } from "../lib/widgets.js";
import { avatar } from "../parts/avatar.js";
import { holdTaps } from "../parts/hold-taps.js";
import { presenceDot, seatName } from "../parts/names.js";

/** @typedef {import("./connection.js").Connection} Connection */

/** @param {Seat} seat */
const isOpen = (seat) => seat.kind === "human" && !seat.name;
/** @param {Seat} seat */
const holderOf = (seat) => `${seat.kind} ${seat.name}`;

export class LobbySeats {
  element = h("section", "panel");
  #shown = { holders: "", present: "" };
  /** The seat whose change the server has yet to answer. @type {number | null} */
  #pending = null;

  /** @param {Connection} connection @param {AbortSignal} signal */
  constructor(connection, signal) {
    this.signal = signal;
    this.connection = connection;
  }

  /** Draw the seats if they have changed. Return whether one has changed hands. */
  update() {
    const { view, present } = this.connection;
    const before = this.#shown;
    this.#shown = { holders: JSON.stringify([view.seats.map(holderOf), view.host]), present: String(present) };
    const changedHands = before.holders !== this.#shown.holders;
    if (changedHands || before.present !== this.#shown.present) this.#draw();
    if (changedHands) holdTaps(this.element);
    return changedHands;
  }

  #draw() {
    const { seats } = this.connection.view;
    const count = seats.filter(isOpen).length;
    const title = count ? t("lobby.waiting", { count }) : t("lobby.full");
    const lines = seats.map((_, at) => this.#line(at));
    refill(this.element, h("h2", "", title), h("ul", "seat-list lobby-seats", lines));
  }

  /** @param {number} at */
  #line(at) {
    const { view, present } = this.connection;
    const seat = view.seats[at];
    const roles = [at === view.you && t("lobby.you"), at === view.host && t("lobby.host")].filter(Boolean);
    const note = seat.kind === "human" && !isOpen(seat) && presenceDot(seat, present.includes(at));
    const label = t(isOpen(seat) ? "lobby.add_bot" : seat.kind === "human" ? "lobby.remove" : "lobby.open_again");
    const attributes = { "data-focus": `seat-${at}`, "aria-busy": this.#pending === at && "true" };
    return h(
      "li",
      isOpen(seat) ? "open" : "",
      h("span", "portrait", !isOpen(seat) && avatar(view.seats, at), note),
      h("span", "holder", h("bdi", "", seatName(view.seats, at)), roles.length > 0 && h("small", "", roles.join(", "))),
      view.may.replace.includes(at) && button(label, () => this.#change(at, seat), attributes),
    );
  }

  /** @param {number} at @param {Seat} seat As the host saw it. */
  async #change(at, seat) {
    const { connection } = this;
    if (this.#pending !== null) return;
    if (seat.kind === "human" && !isOpen(seat)) {
      const title = t("lobby.remove_title", { name: seatName(connection.view.seats, at) });
      if (!(await confirmed(title, t("lobby.remove_help"), t("lobby.remove"), this.signal))) return;
    }
    this.#pending = at;
    this.#draw();
    try {
      // On a poor link somebody may have sat down unseen. The version covers the time from this look to the change.
      const now = await connection.send("GET", "");
      if (now.status !== "waiting" || holderOf(now.seats[at]) !== holderOf(seat)) return toast(t("lobby.seat_changed"));
      await connection.send("PUT", `/seats/${at}`, {
        kind: isOpen(seat) ? "bot:medium" : "human",
        version: now.version,
      });
    } finally {
      this.#pending = null;
      this.#draw();
    }
  }
}
