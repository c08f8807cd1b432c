/** Messages that stay until they are read: what was done to a player's seat, or behind their back. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { button } from "../../lib/widgets.js";
import { holdTaps } from "../../parts/hold-taps.js";
import { briefName } from "../../parts/people/names.js";

const LONG_WAIT = 20_000;
const SLOW_SECONDS = 3600;

/** @typedef {{text: string, dismiss(): unknown, dismissLabel?: string, action?: {label: string, act(): unknown}}} Message */
/** @typedef {{scores(): unknown, rematch(): unknown}} Actions */

/** What a notice says to this viewer, if anything. @param {View} view @param {Wire["Notice"]} notice */
function sentence(view, { kind, seat, by, name, drawn }) {
  const isMine = seat === view.you;
  const who =
    kind === "dealt" || kind === "rematch" ? briefName(view.seats, seat) : briefName([{ name, kind: "human" }], 0);
  if (kind === "timeout") return isMine ? t(drawn ? "notice.timeout_drew" : "notice.timeout", { count: drawn }) : null;
  if (kind === "stand_in") {
    const stillHolds = isMine && by !== null && by !== seat && view.may.take_seat_back;
    return stillHolds ? t("notice.stand_in", { name: briefName(view.seats, by) }) : null;
  }
  if (kind === "rules") return isMine ? t("notice.rules") : null;
  // Whoever opens the link sees this seat's rack, so everybody is told, its holder too.
  if (kind === "relinked" && isMine) return t("lost.relinked");
  if (kind === "relinked")
    return by === view.you ? null : t(by === null ? "notice.relinked_by_owner" : "notice.relinked", { name: who });
  if (isMine || ["seat_back", "paused", "resumed"].includes(kind) || view.status === "waiting") return null;
  if (kind === "dealt") return view.status === "playing" ? t("notice.dealt", { name: who, round: view.round }) : null;
  if (kind === "rematch") return t("notice.rematch", { name: who });
  // Someone who went before the deal has no bot in their place.
  return view.seats[seat].kind === "human"
    ? null
    : t(kind === "left" ? "notice.left" : "notice.removed", { name: who });
}

export class Notices {
  /** Those that the page itself has to say, which come first. @type {string[]} */
  #own = [];
  #shown = "";
  #knowsOfLoss = false;
  /** The turn whose player the deal has not reached, and whether it is time to offer a way on. */
  #wait = { turn: "", isLong: false };

  /** @param {import("../../transport/connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.element = h("div", { class: "notice", role: "alert", hidden: true });
    /** Set by the screen that can carry them out. @type {Actions | null} */
    this.actions = null;
    /** What that screen has to say before all else. @type {() => Message | null} */
    this.first = () => null;
  }

  /** The versions of the notices that have been read. @type {number[]} */
  get #read() {
    return recall(`read.${this.connection.id}`, []);
  }

  /** @param {Wire["Notice"][]} notices */
  #markRead(notices) {
    const versions = [...this.#read, ...notices.map((it) => it.version)];
    const current = this.connection.view.notices.map((it) => it.version);
    remember(
      `read.${this.connection.id}`,
      current.filter((it) => versions.includes(it)),
    );
    this.draw();
  }

  /** @param {string[]} texts */
  say(...texts) {
    this.#own = texts;
    this.draw();
  }

  /** A player who plays has seen the deal, and knows that their time ran out. */
  played() {
    const stale = this.connection.view.notices.filter((it) => it.kind === "timeout" || it.kind === "dealt");
    if (stale.some((it) => !this.#read.includes(it.version))) this.#markRead(stale);
  }

  /** @returns {Message | null} */
  #current() {
    const { view } = this.connection;
    const first = this.first();
    if (first) return first;
    if (this.#own.length) return { text: this.#own[0], dismiss: () => this.say(...this.#own.slice(1)) };
    if (view.you === null || !view.notices) return this.#lostSeat();
    this.#knowsOfLoss = false;
    const notice = view.notices.findLast((it) => !this.#read.includes(it.version) && sentence(view, it));
    if (!notice) return this.#offerStandIn();
    const alike = view.notices.filter((it) => it === notice || (it.kind === "dealt" && notice.kind === "dealt"));
    const message = { text: sentence(view, notice) ?? "", dismiss: () => this.#markRead(alike) };
    const { actions } = this;
    if (actions && notice.kind === "dealt")
      return { ...message, action: { label: t("notice.scores"), act: actions.scores } };
    if (actions && notice.kind === "rematch")
      return { ...message, action: { label: t("notice.join"), act: actions.rematch } };
    return message;
  }

  /** Why a player is only watching. @returns {Message | null} */
  #lostSeat() {
    const { connection } = this;
    const { lost, may_return: mayReturn, status } = connection.view;
    if (!lost || this.#knowsOfLoss) return null;
    const dismiss = () => {
      this.#knowsOfLoss = true;
      this.draw();
    };
    const text = t(`lost.${lost}`);
    const act = () => connection.send("POST", "/join", {}).then(() => connection.send("GET", ""));
    if (mayReturn) return { text, dismiss, action: { label: t("notice.take_back"), act } };
    return { text: lost === "relinked" && status !== "finished" ? `${text} ${t("notice.ask_host")}` : text, dismiss };
  }

  /** A timer does not run for somebody who never comes, so the others are offered a bot. @returns {Message | null} */
  #offerStandIn() {
    const [{ connection }, wait] = [this, this.#wait];
    const { turn, seats, may } = connection.view;
    if (!wait.isLong || turn === null || !may.hand_over.includes(turn)) return null;
    const act = () => connection.send("PUT", `/seats/${turn}/stand-in`, { active: true });
    const dismiss = () => {
      wait.isLong = false;
      this.draw();
    };
    const text = t("notice.absent", { name: briefName(seats, turn) });
    return { text, dismiss, action: { label: t("notice.let_bot"), act } };
  }

  #timeTheWait() {
    const { timer_waits: isWaiting, round, turn, you, seconds_left: left } = this.connection.view;
    const awaited = isWaiting && turn !== you && Number(left) < SLOW_SECONDS ? `${round} ${turn}` : "";
    if (awaited === this.#wait.turn) return;
    const wait = { turn: awaited, isLong: false };
    this.#wait = wait;
    setTimeout(() => {
      wait.isLong = awaited !== "";
      this.draw();
    }, LONG_WAIT);
  }

  draw() {
    this.#timeTheWait();
    const message = this.#current();
    this.element.hidden = !message;
    const shown = `${message?.text} ${message?.action?.label} ${this.#read}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    holdTaps(this.element);
    if (!message) return this.element.replaceChildren();
    const { text, action } = message;
    const dismiss = button(message.dismissLabel ?? t("notice.ok"), () => this.#current()?.dismiss());
    fill(this.element, h("p", "", text), h("div", "actions", action && button(action.label, action.act), dismiss));
  }
}
