/** A game in progress: keeps the board, the seats and the score sheet in step with the views. */

import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { loadLater } from "../../../lib/later.js";
import { recall, remember } from "../../../lib/storage.js";
import { guarded, iconButton, relabel, wordButton } from "../../../lib/widgets.js";
import { avatar } from "../../../parts/people/avatar.js";
import { seatName } from "../../../parts/people/names.js";
import { PlayArea, rulesButton } from "../../../parts/play/play-area.js";
import { chatButton } from "../unread.js";
import { announceMoves } from "./announcing.js";
import { movesAfter, playsToShow, recentPlays } from "./changes.js";
import { call, isMyTurn, newsOf } from "./news.js";
import { Seats } from "./seats.js";
import { mayDraw, mayPutBack } from "./taken-card.js";
import { Turn } from "./turn.js";
import { DraftSharing } from "./watching.js";

/** @typedef {SavedBoard & {round: number, move: number, seat?: number}} Saved */

export class Play {
  /** The view that the board shows. @type {View | null} */
  #shown = null;
  /** @type {import("../scores/scores.js").Scores | undefined} */
  #scores;
  /** @type {import("./hints.js").Hints | undefined} */
  #hints;
  /** @type {import("./word-question.js").WordQuestion | undefined} */
  #words;

  /** @param {HTMLElement} root @param {import("../../../transport/connection.js").Connection} connection
   * @param {{notices: import("../notices.js").Notices, messages: HTMLElement, skin: Skin,
   * curtain: import("../curtain/curtain.js").Curtain | null}} parts @param {AbortSignal} signal */
  constructor(root, connection, { notices, messages, skin, curtain }, signal) {
    this.skin = skin;
    this.connection = connection;
    this.notices = notices;
    this.signal = signal;
    /** @type {import("../../../parts/play/play-area.js").AreaHost} */
    const host = {
      rules: () => this.view.rules,
      agreed: () => this.view.agreed,
      meaning: () => this.turn.meaning(),
      news: () => [newsOf(skin, this.view), ""],
      onChange: () => this.#refresh(),
      onDiscard: (code) => this.turn.play(code),
      onPile: (pile) => this.turn.usePile(pile),
      onPutBack: () => this.turn.putBack(),
      onHint: () => this.#hint(),
      readings: async () => (await loadLater("screens/match/play/readings.js")).readingsOf(skin, connection),
    };
    /** @type {PlayArea} */
    const area = new PlayArea(skin, host, signal);
    this.area = area;
    this.element = h("div", `game${this.view.you === null ? " watching" : ""}`);
    this.curtain = curtain;
    this.seats = new Seats(connection, skin, signal);
    const showScores = () => this.#withScores((it) => it.show());
    const offer = (/** @type {string} */ word) => this.#askOfWords(word);
    /** @type {Turn} */
    this.turn = new Turn(connection, area, { showScores, played: () => notices.played(), offer });
    this.sharing = new DraftSharing(connection, area.board, (seat) => this.seats.chips[seat], signal);
    // It also skips. On the main button, a tap that came late would draw.
    this.replay = wordButton("replay", t("table.replay"), () => {
      if (area.board.skip()) return;
      area.board.set({ plays: playsToShow(this.view, recentPlays(this.view).length || 1, this.seats.chips) });
    });
    fill(area.board.corner, this.seats.own, this.replay);
    notices.actions = { scores: showScores, rematch: () => this.#withScores((it) => it.proceed()) };

    const menu = iconButton("menu", t("table.menu"), async () => {
      /** @type {typeof import("../menu.js")} */
      const { showMenu } = await loadLater("screens/match/menu.js");
      if (!signal.aborted) showMenu(connection, showScores);
    });
    const rules = rulesButton(() => this.view.setup, signal);
    const heading = h("h1", "unseen", t(`game.${skin.name}`));
    const top = h("header", "top", heading, menu, this.seats.element, rules);
    const news = h("div", "news", this.seats.clock, area.status.element, chatButton(connection, signal, false));
    fill(root, fill(this.element, top, news, messages, area.board.element, this.curtain?.element, area.bar));
    connection.on("view", () => this.#update(), signal);
    // Who may end a pause, or be reminded, depends on who is here.
    connection.on("presence", () => (this.view.paused ? this.#update() : area.refresh()), signal);
    for (const name of ["link", "socket"]) connection.on(name, () => this.#reconnected(), signal);
    this.#update();
  }

  get view() {
    return this.connection.view;
  }

  /** Where this seat's board is stored. On a shared screen, each seat has its own. */
  get #key() {
    const { id, you, setup } = this.view;
    return `board.${setup.together ? [id, you].join(".") : id}`;
  }

  /** @param {(scores: import("../scores/scores.js").Scores) => unknown} use */
  async #withScores(use) {
    if (!this.#scores) {
      const { Scores } = await loadLater("screens/match/scores/scores.js");
      this.#scores ??= new Scores(this.connection, this.skin, this.element, this.signal);
    }
    if (this.#scores && !this.signal.aborted) await use(this.#scores);
  }

  async #hint() {
    const { Hints } = await loadLater("screens/match/play/hints.js");
    this.#hints ??= new Hints(this.connection, this.area);
    if (!this.signal.aborted) await this.#hints?.next();
  }

  /** @param {string} [refused] A word that this player's turn was just refused for. */
  async #askOfWords(refused) {
    const { WordQuestion } = await loadLater("screens/match/play/word-question.js");
    this.#words ??= new WordQuestion(this.connection, this.notices);
    if (refused) this.#words?.offer(refused);
  }

  /** What was said while the server was out of reach no longer holds. */
  #reconnected() {
    if (!this.connection.isUp) return;
    document.querySelector(".toast")?.remove();
    this.turn.reconnected();
    this.area.board.set({ online: true });
  }

  #update() {
    const { view, area } = this;
    const shown = this.#shown;
    const hasMoved = shown?.round !== view.round || shown.move_count !== view.move_count;
    this.#shown = view;
    this.element.classList.toggle("my-turn", isMyTurn(view));
    this.seats.update(shown);
    this.curtain?.draw();
    if (view.last_result) guarded(() => this.#withScores((it) => it.update(shown)))();
    if (view.question && !this.#words) guarded(() => this.#askOfWords())();
    const rejudge = Boolean(shown) && shown?.agreed.length !== view.agreed.length;
    if (rejudge) area.tell(null);
    area.hint.hidden = !view.setup.hints;
    if (hasMoved) this.turn.moved();
    area.board.set({
      editable: view.actions.includes("play"),
      refusal: isMyTurn(view) ? "board.draw_first" : "board.not_now",
      piles: { stock: view.pool, top: view.discard_top, mayDraw: mayDraw(view), mayPutBack: mayPutBack(view) },
      rejudge,
      showFits: view.setup.hints,
      watched: this.sharing.watched,
      ...(hasMoved && this.#position(shown)),
    });
    movesAfter(view, shown).forEach((move) => move.seat !== shown?.you && this.#showDraw(move));
    if (hasMoved && shown) announceMoves(this.skin, shown, view, this.signal);
    const invited = view.rematch && view.may.rematch && t("table.join_rematch");
    call(isMyTurn(view) ? t("table.your_turn") : invited || null, shown !== null);
  }

  /** A new state of the round, for the board. @param {View | null} previous @returns {BoardConfig} */
  #position(previous) {
    const { view, skin } = this;
    const { game, rules, table, rack, taken, seats } = view;
    const move = view.moves.at(-1);
    const isOwn = move?.seat === view.you;
    const stored = recall(this.#key, /** @type {Saved | null} */ (null));
    // Two players of one device may sit at the same table.
    const saved = !previous && stored?.round === view.round && (stored.seat ?? view.you) === view.you ? stored : null;
    const fresh = previous?.round !== view.round;
    const isDeal = fresh && !saved && view.you !== null && !view.moves.some((it) => it.seat === view.you);
    const laid = movesAfter(view, previous).filter((it) => it.laid.length && it.seat !== previous?.you);
    const source = move && !isOwn ? this.seats.chips[move.seat] : move?.kind === "take" ? "discard" : "stock";
    return {
      position: { game, rules, table, rack, taken, opened: seats[view.you ?? 0].opened },
      frozen: false,
      fresh,
      sorted: fresh && !saved,
      news: { table: recentPlays(view)[0]?.before ?? null, keepRackMarks: !isOwn },
      owners: skin.ownedMelds
        ? view.owners.map((at) => ({ name: seatName(seats, at), badge: () => avatar(seats, at) }))
        : [],
      saved: saved && { board: saved, draft: saved.move === view.move_count },
      plays: playsToShow(view, isDeal ? view.plays.length : laid.length, this.seats.chips),
      from: isDeal ? "stock" : previous && source,
    };
  }

  /** What another player takes from a pile, or throws on one. @param {Move} move */
  #showDraw({ seat, kind, piece }) {
    const [{ board }, chip] = [this.area, this.seats.chips[seat]];
    if (kind === "draw") board.fly(null, "stock", chip);
    else if (kind === "take") board.fly(piece, "discard", chip);
    else if (piece) board.fly(piece, chip, "discard");
  }

  #refresh() {
    const { view } = this;
    const { board } = this.area;
    if (view !== this.#shown) return;
    const { busy, changed, telling, melds } = board.turn;
    this.replay.disabled = busy || changed || !view.plays.length;
    this.replay.classList.toggle("skipping", telling);
    relabel(this.replay, t(telling ? "board.skip" : "table.replay"));
    this.sharing.share();
    this.#words?.follow(melds);
    const saved = { round: view.round, move: view.move_count, seat: view.you, ...board.save() };
    if (view.you !== null) remember(this.#key, saved);
  }
}
