/** The score sheet. At a round's end it takes the rack's place, so that the table and the players stay in sight. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { go } from "../../../lib/router.js";
import { keepSeat, recall, remember, seats } from "../../../lib/storage.js";
import { announce, dialog, iconButton } from "../../../lib/widgets.js";
import { celebrate } from "../../../parts/play/celebration.js";
import { MainButton } from "../../../parts/play/main-button.js";
import { linkBack, wayBack } from "../belonging.js";
import { setPaused } from "../pausing.js";
import { hasAudience, reactionButtons } from "../reacting.js";
import { winners, winnersTitle } from "../play/news.js";
import { ratingLine } from "./rating.js";
import { inWords, results, trophy } from "./results.js";
import { reveal } from "./reveal.js";

const TIME_FOR_THE_LAST_MOVE = 2000;

export class Scores {
  /** @type {HTMLDialogElement | null} */
  #sheet = null;
  #next = new MainButton("button primary");
  #isProceeding = false;
  /** The result in words, from when a round ends before the player's eyes until they are shown it.
   * @type {string | null} */
  #untold = null;
  /** @type {HTMLElement} */
  #reactions;
  #timer = 0;

  /** @param {import("../../../transport/connection.js").Connection} connection @param {Skin} skin @param {HTMLElement} game
   * @param {AbortSignal} signal */
  constructor(connection, skin, game, signal) {
    this.connection = connection;
    this.skin = skin;
    this.game = game;
    this.signal = signal;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#reactions = reactionButtons(connection);
    connection.on("presence", () => (this.#reactions.hidden = !hasAudience(connection)), signal);
    this.#drawNext();
  }

  /** @param {View | null} before */
  update(before) {
    const { view } = this.connection;
    if (before && before.round !== view.round) {
      // A new deal is never left behind a sheet or a menu.
      clearTimeout(this.#timer);
      this.#tell();
      this.#close();
      this.game.querySelector(".confetti")?.remove();
      document.querySelectorAll("dialog").forEach((open) => open.close());
    }
    if (view.turn === null && (before?.turn !== null || before.round !== view.round)) {
      if (this.#hasJustEnded(before)) this.#greet();
      this.#timer = setTimeout(() => this.show(), before ? TIME_FOR_THE_LAST_MOVE : 0);
    } else if (this.#sheet && before?.status !== view.status) {
      // The match was stopped between two rounds.
      this.#close();
      this.show();
    }
    this.#drawNext();
  }

  /** @param {View | null} before */
  #hasJustEnded(before) {
    const { id, round, curtained } = this.connection.view;
    if (!curtained) return before !== null;
    // A shared screen is made anew when its curtain falls, so only storage can tell that from a reload.
    const isNew = recall(`read.${id}.result`, 0) !== round;
    remember(`read.${id}.result`, round);
    return isNew;
  }

  #greet() {
    const { view } = this.connection;
    const isOurs = (/** @type {number} */ at) => (view.curtained ? view.seats[at].kind === "human" : at === view.you);
    if (winners(view).some(isOurs) && !(view.curtained && view.ended_early)) celebrate(this.game);
    this.#untold = view.last_result && inWords(this.skin, view, view.last_result);
  }

  #tell() {
    if (this.#untold) announce(this.#untold);
    this.#untold = null;
  }

  show() {
    const { view } = this.connection;
    const result = view.last_result;
    if (!result || this.#sheet) return;
    clearTimeout(this.#timer);
    const title = winnersTitle(view);
    const review = h(
      "a",
      { class: "button", href: `/review?table=${view.id}&round=${result.round}` },
      t("scores.review"),
    );
    if (view.turn !== null) {
      dialog(title, results(this.skin, view, result), review).classList.add("past-scores");
      return;
    }
    const close = iconButton("close", t("app.close"), () => this.#close());
    const sheet = h(
      "dialog",
      { class: "scores", "aria-label": title, open: true, tabindex: -1 },
      h("header", "", trophy(view, result), h("h2", "", title), close),
      h(
        "div",
        { class: "dialog-body", tabindex: 0 },
        ratingLine(view),
        results(this.skin, view, result, [!view.tournament && linkBack(view), this.#reactions]),
      ),
      h("footer", "actions", review, (view.you !== null || view.curtained) && this.#next.element),
    );
    sheet.addEventListener("keydown", (event) => event.key === "Escape" && this.#close());
    this.#sheet = this.game.appendChild(sheet);
    this.game.classList.add("ended");
    // It may have opened under a finger.
    this.#next.hold();
    if (!document.querySelector("dialog[open]:not(.scores)")) sheet.focus({ preventScroll: true });
    if (this.#untold) reveal(sheet, this.skin);
    // After the focus has moved, which would cut a screen reader short.
    this.#tell();
  }

  #close() {
    const hadFocus = this.#sheet?.contains(document.activeElement);
    this.#sheet?.remove();
    this.#sheet = null;
    this.game.classList.remove("ended");
    if (hadFocus) /** @type {HTMLElement | null} */ (this.game.querySelector(".main"))?.focus();
  }

  #drawNext() {
    const { view } = this.connection;
    const { actions, may, rematch } = view;
    const act = () => this.proceed();
    if (this.#isProceeding) this.#next.set({ label: t("table.sending") });
    else if (actions.includes("next_round")) this.#next.set({ label: t("scores.next_round"), act });
    else if (may.rematch) this.#next.set({ label: t(rematch ? "table.join_rematch" : "scores.rematch"), act });
    else if (view.paused && may.resume)
      this.#next.set({ label: t("pause.resume"), act: () => setPaused(this.connection, false) });
    else if (view.paused) this.#next.set({ label: t("pause.paused") });
    else if (view.tournament) this.#next.set({ label: t("seat.to_tournament"), act: () => go(wayBack(view)) });
  }

  /** Go on: to the next round, or to a rematch. */
  async proceed() {
    if (this.#isProceeding) return;
    this.#isProceeding = true;
    this.#drawNext();
    try {
      await (this.connection.view.may.rematch ? this.#rematch() : this.#deal());
    } finally {
      this.#isProceeding = false;
      this.#drawNext();
    }
  }

  async #deal() {
    // Someone else may have dealt a moment sooner, which is just as good.
    await this.connection.act({ type: "next_round" }).catch((error) => {
      if (error.reason !== "stale_version") throw error;
    });
  }

  async #rematch() {
    const { connection } = this;
    const { id } = await connection.send("POST", "/rematch");
    if (connection.token && !seats()[id]) keepSeat(id, connection.token);
    if (!this.signal.aborted) await go(`/t/${id}`);
  }
}
