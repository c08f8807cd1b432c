/** The players along the top: whose turn it is, their counts, presence, time left and reactions. */

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { announce } from "../lib/widgets.js";
import { presenceDot, seatName } from "../parts/names.js";

/** Faces that plain fonts have too, for systems without an emoji font. @type {Record<string, string>} */
export const REACTIONS = { bravo: "😎", wow: "😮", laugh: "😄", think: "😕", oops: "😳", thanks: "😊" };
const HURRY = 10;

/** The seats in the order of play, the viewer's last. @param {View} view */
export const seatOrder = ({ seats, you }) => seats.map((_, at) => (at + (you ?? -1) + 1) % seats.length);

export class Seats {
  /** @param {import("./connection.js").Connection} connection @param {Skin} skin @param {AbortSignal} signal */
  constructor(connection, skin, signal) {
    this.connection = connection;
    this.skin = skin;
    this.chips = connection.view.seats.map(() => h("li", "seat"));
    this.bubbles = this.chips.map(() => h("span", { class: "bubble", hidden: true }));
    this.clock = h("span", { class: "clock", role: "timer" });
    this.element = h(
      "ul",
      `seats seats-${this.chips.length}`,
      seatOrder(connection.view).map((at) => this.chips[at]),
    );
    /** @type {number | null} */
    this.deadline = null;
    const ticking = setInterval(() => this.#tick(), 250);
    signal.addEventListener("abort", () => clearInterval(ticking));
    connection.on("presence", () => this.#draw(), signal);
    connection.on(
      "reaction",
      ({ seat, reaction }) => {
        this.flash(seat, `${REACTIONS[reaction]} ${t(`reaction.${reaction}`)}`);
      },
      signal,
    );
  }

  update() {
    const left = this.connection.view.seconds_left;
    this.deadline = left === null ? null : performance.now() + left * 1000;
    this.#draw();
    this.#tick();
  }

  /** Show something that a seat said or did, for a moment. @param {number} seat @param {string} text */
  flash(seat, text) {
    const bubble = (this.bubbles[seat] = h("span", { class: "bubble", "aria-hidden": "true" }, text));
    setTimeout(() => (bubble.hidden = true), 3000);
    announce(`${seatName(this.connection.view.seats, seat)}: ${text}`);
    this.#draw();
  }

  #draw() {
    const { view, present } = this.connection;
    view.seats.forEach((seat, at) => {
      const chip = this.chips[at];
      const took = view.moves.findLast((move) => move.seat === at && move.kind !== "play");
      chip.setAttribute("aria-current", String(view.turn === at));
      chip.classList.toggle("unopened", !seat.opened);
      const count = h("b", { class: "count", "aria-hidden": "true" }, seat.pieces);
      fill(
        chip,
        h(
          "span",
          "who",
          presenceDot(seat, present.includes(at)),
          h("bdi", "", at === view.you ? t("table.you") : seatName(view.seats, at, "_short")),
          view.dealer === at && h("abbr", { title: t("table.dealer") }, "D"),
        ),
        h(
          "span",
          "facts",
          count,
          h(
            "span",
            "unseen",
            t(`count.${this.skin.name}`, { count: seat.pieces }),
            seat.opened ? "" : `, ${t("table.unopened")}`,
          ),
          view.turn === at && this.deadline !== null
            ? this.clock
            : (seat.score !== 0 || view.round > 1) && h("span", "", t("table.points", { score: seat.score })),
          took?.piece &&
            h(
              "span",
              { class: "took", role: "img", "aria-label": t("move.take", { card: this.skin.label(took.piece) }) },
              "↑",
              this.skin.draw(took.piece),
            ),
          seat.hints > 0 &&
            h(
              "span",
              { role: "img", class: "hints", "aria-label": t("table.hints", { count: seat.hints }) },
              icon("hint"),
              seat.hints,
            ),
        ),
        this.bubbles[at],
      );
    });
  }

  #tick() {
    if (this.deadline === null) return;
    const left = Math.max(0, Math.ceil((this.deadline - performance.now()) / 1000));
    const minutes = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    this.clock.textContent = left < 3600 ? minutes : `${Math.floor(left / 3600)} h`;
    this.clock.classList.toggle("hurry", left <= HURRY);
  }
}
