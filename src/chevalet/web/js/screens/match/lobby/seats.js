/** The lobby's list of seats, with the host's buttons. */

import { h, refill } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { loadLater } from "../../../lib/later.js";
import { button, confirmed, toast } from "../../../lib/widgets.js";
import { holdTaps } from "../../../parts/hold-taps.js";
import { avatar } from "../../../parts/people/avatar.js";
import { presenceDot, seatName } from "../../../parts/people/names.js";

/** @typedef {import("../../../transport/connection.js").Connection} Connection */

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
    refill(this.element, h("h2", "", title), h("ul", "lobby-seats", lines));
  }

  /** @param {number} at */
  #line(at) {
    const { view, present } = this.connection;
    const seat = view.seats[at];
    const roles = [at === view.you && t("app.you"), at === view.host && t("lobby.host")].filter(Boolean);
    const note = seat.kind === "human" && !isOpen(seat) && presenceDot(seat, present.includes(at));
    const label = t(isOpen(seat) ? "lobby.add_bot" : seat.kind === "human" ? "lobby.remove" : "cast.change");
    const attributes = { "data-focus": `seat-${at}`, "aria-busy": this.#pending === at && "true" };
    return h(
      "li",
      isOpen(seat) ? "open" : "",
      h("span", "portrait", !isOpen(seat) && avatar(view.seats, at), note),
      h("span", "holder", h("bdi", "", seatName(view.seats, at)), roles.length > 0 && h("small", "", roles.join(", "))),
      view.may.replace.includes(at) && button(label, () => this.#change(at, seat), attributes),
    );
  }

  /** Ask the host what a seat is to become. @param {number} at @param {Seat} seat
   * @returns {Promise<string>} Its new kind, or "" to leave it as it is. */
  async #ask(at, seat) {
    const { signal } = this;
    const { seats, game } = this.connection.view;
    if (seat.kind === "human" && !isOpen(seat)) {
      const title = t("lobby.remove_title", { name: seatName(seats, at) });
      return (await confirmed(title, t("lobby.remove_help"), t("lobby.remove"), signal)) ? "human" : "";
    }
    /** @type {typeof import("../../../parts/setup/level-choice.js")} */
    const { chooseLevel } = await loadLater("parts/setup/level-choice.js");
    const person = isOpen(seat) ? undefined : { label: t("lobby.open_again"), help: t("cast.person_help") };
    const kind = await chooseLevel(t("cast.who", { number: at + 1 }), game, { current: seat.kind, person, signal });
    return kind === seat.kind ? "" : kind;
  }

  /** @param {number} at @param {Seat} seat As the host saw it. */
  async #change(at, seat) {
    const { connection } = this;
    if (this.#pending !== null) return;
    const kind = await this.#ask(at, seat);
    if (!kind) return;
    this.#pending = at;
    this.#draw();
    try {
      // On a poor link somebody may have sat down unseen. The version covers the time from this look to the change.
      const now = await connection.send("GET", "");
      if (now.status !== "waiting" || holderOf(now.seats[at]) !== holderOf(seat)) return toast(t("lobby.seat_changed"));
      await connection.send("PUT", `/seats/${at}`, { kind, version: now.version });
    } finally {
      this.#pending = null;
      this.#draw();
    }
  }
}
