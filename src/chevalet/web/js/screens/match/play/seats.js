/** The people around the table: their faces, names and racks, whose turn it is, the time left and reactions. */

import { fill, h } from "../../../lib/dom.js";
import { signed, t } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { recall } from "../../../lib/storage.js";
import { announce } from "../../../lib/widgets.js";
import { avatar } from "../../../parts/people/avatar.js";
import { presenceDot, seatName, shorterNames } from "../../../parts/people/names.js";
import { reactionText } from "../reactions.js";
import { muted } from "../unread.js";
import { winners } from "./news.js";

const HURRY = 10;
const MOST_BACKS = 24;
const LONGEST_BUBBLE = 24;
const BUBBLE_MILLISECONDS = 7000;

/** Write the longest form of a name that fits. @param {HTMLElement} element @param {string} name */
function fitName(element, name) {
  for (const form of shorterNames(name)) {
    element.textContent = form;
    if (element.scrollWidth <= element.clientWidth) return;
  }
}

/** As much of a text as a bubble holds. @param {string} text */
function beginning(text) {
  const letters = [...text];
  return letters.length > LONGEST_BUBBLE ? `${letters.slice(0, LONGEST_BUBBLE).join("").trimEnd()}…` : text;
}

export class Seats {
  /** @param {import("../../../transport/connection.js").Connection} connection @param {Skin} skin @param {AbortSignal} signal */
  constructor(connection, skin, signal) {
    const { seats, you, setup } = connection.view;
    // On a shared screen, everybody keeps their name and their place.
    this.viewer = setup.together ? null : you;
    this.connection = connection;
    this.skin = skin;
    this.chips = seats.map((_, at) => h(at === this.viewer ? "div" : "li", "seat"));
    /** @type {(HTMLElement | null)[]} */
    this.bubbles = seats.map(() => null);
    this.clock = h("span", { class: "clock", role: "timer" });
    // In the order of play, from the viewer's left. The viewer's own seat goes by their rack.
    const inOrder = seats.map((_, at) => this.chips[(at + (this.viewer ?? -1) + 1) % seats.length]);
    this.own = this.viewer === null ? null : inOrder.pop();
    this.element = h("ul", "seats", inOrder);
    const ticking = setInterval(() => this.#tick(), 250);
    signal.addEventListener("abort", () => clearInterval(ticking));
    connection.on("presence", () => this.#draw(), signal);
    connection.on(
      "reaction",
      ({ seat, reaction, author }) => muted().includes(author) || this.#react(seat, reaction),
      signal,
    );
    connection.on(
      "chat",
      ({ seat, text, author }) => seat === you || muted().includes(author) || this.#say(seat, text),
      signal,
    );
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.#draw()));
    this.chips.forEach((chip) => observer.observe(chip));
    signal.addEventListener("abort", () => observer.disconnect());
    document.fonts.ready.then(() => this.#draw());
  }

  /** @param {View | null} before */
  update(before) {
    const { seats, you } = this.connection.view;
    seats.forEach((seat, at) => {
      if (before && seat.hints > before.seats[at].hints && at !== you) this.#say(at, t("table.used_hint"));
    });
    this.#tick();
    this.#draw();
  }

  /** @param {number} seat @param {string} reaction */
  #react(seat, reaction) {
    const isWanted = this.connection.view.seats[seat].kind === "human" || recall("bot_reactions", true);
    if (isWanted) this.#say(seat, reactionText(reaction));
  }

  /** Show something that a seat said or did, for a while. @param {number} seat @param {string} text */
  #say(seat, text) {
    const bubble = h("span", { class: "bubble", "aria-hidden": "true" }, beginning(text));
    this.bubbles[seat] = bubble;
    setTimeout(() => (bubble.hidden = true), BUBBLE_MILLISECONDS);
    announce(`${seatName(this.connection.view.seats, seat)}: ${text}`);
    this.#draw();
  }

  #draw() {
    const { view, present } = this.connection;
    const labels = view.seats.map((seat, at) => {
      const [chip, name] = [this.chips[at], h("bdi", { class: "name", "aria-hidden": "true" })];
      const hasWon = view.turn === null && winners(view).includes(at);
      const isPerson = seat.kind === "human" && !seat.stand_in;
      const dealer = view.dealer === at && h("abbr", { title: t("table.dealer") }, "D");
      const face = h(
        "span",
        "portrait",
        avatar(view.seats, at),
        isPerson && !view.setup.together && presenceDot(seat, present.includes(at)),
        dealer,
        !isPerson && view.turn === at && !view.paused && h("span", "thinking", h("i", ""), h("i", ""), h("i", "")),
      );
      chip.setAttribute("aria-current", String(view.turn === at));
      chip.classList.toggle("unopened", !seat.opened);
      chip.classList.toggle("won", hasWon);
      chip.title = seatName(view.seats, at);
      const said = h("span", "unseen", seatName(view.seats, at));
      fill(chip, face, name, said, this.#rack(at, hasWon), this.#facts(at), this.bubbles[at]);
      return name;
    });
    labels.forEach((label, at) =>
      fitName(label, at === this.viewer ? t("table.you") : seatName(view.seats, at, "_short")),
    );
    // What matters least comes last, and goes first when there is no room.
    for (const facts of this.chips.flatMap((it) => it.querySelector(".facts") ?? [])) {
      const shown = [...facts.children];
      while (facts.scrollWidth > facts.clientWidth && shown.length) shown.pop()?.classList.add("unseen");
    }
  }

  /** A back for each piece, and their number. @param {number} at @param {boolean} hasWon */
  #rack(at, hasWon) {
    const { pieces, opened } = this.connection.view.seats[at];
    const label = t(`count.${this.skin.name}`, { count: pieces }) + (opened ? "" : `, ${t("table.unopened")}`);
    const backs = Array.from({ length: Math.min(pieces, MOST_BACKS) }, () => h("i"));
    const count = hasWon ? icon("cup") : h("b", "count", pieces);
    return h(
      "span",
      { class: "holding", role: "img", "aria-label": label },
      h("span", `backs backs-${this.skin.name}`, backs),
      count,
    );
  }

  /** @param {number} at */
  #facts(at) {
    const [{ view }, { skin }] = [this.connection, this];
    const seat = view.seats[at];
    const drew = view.moves.findLast((move) => move.seat === at && move.kind !== "play");
    // A draw that names a card has put it back.
    const took = drew?.kind === "take" ? drew.piece : null;
    const hints = { role: "img", class: "hints", "aria-label": t("table.hints", { count: seat.hints }) };
    return h(
      "span",
      "facts",
      took &&
        h(
          "span",
          { class: "took", role: "img", "aria-label": t("move.take", { card: skin.label(took) }) },
          skin.index?.(took),
        ),
      (seat.score !== 0 || view.round > 1) && [h("span", "", signed(seat.score)), h("span", "", t("table.points"))],
      seat.hints > 0 && h("span", hints, icon("hint"), seat.hints),
    );
  }

  #tick() {
    const { deadline, view } = this.connection;
    this.clock.hidden = view.seconds_left === null || view.turn === null;
    if (view.seconds_left === null) return;
    const left = Math.max(0, Math.ceil(deadline === null ? view.seconds_left : (deadline - Date.now()) / 1000));
    const minutes = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    this.clock.textContent = left < 3600 ? minutes : `${Math.floor(left / 3600)} h`;
    this.clock.classList.toggle("hurry", deadline !== null && left <= HURRY);
  }
}
