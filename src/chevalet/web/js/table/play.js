/** A game in progress: keeps the board in step with the views, and turns the player's moves into actions. */

import { Board } from "../board/board.js";
import { restoreBoard, saveBoard } from "../board/memory.js";
import { Piles } from "../board/piles.js";
import { Tools } from "../board/tools.js";
import { SKINS } from "../games/index.js";
import { fill, h, pause, reducedMotion } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { announce, guarded, iconButton, toast } from "../lib/widgets.js";
import { showRules } from "../screens/rules.js";
import { signalTurn } from "./alerts.js";
import { newOnTable, replay } from "./changes.js";
import { showMenu } from "./menu.js";
import { describeMove, seatName } from "./names.js";
import { proceed, proceedLabel, showScores } from "./scores.js";
import { Seats, seatOrder } from "./seats.js";

export class Play {
  /** @param {HTMLElement} root @param {import("./connection.js").Connection} connection @param {AbortSignal} signal */
  constructor(root, connection, signal) {
    const skin = (this.skin = SKINS[connection.view.game]);
    this.connection = connection;
    this.signal = signal;
    /** The view that the board shows. @type {View | null} */
    this.shown = null;
    /** What the status line says until the draft changes: a hint, or a refusal. @type {[string, "" | "bad"] | null} */
    this.notice = null;
    this.noticeAt = 0;
    this.hintStage = 0;
    this.piles = skin.cards ? new Piles(skin, (pile) => this.#usePile(pile)) : null;
    const board = (this.board = new Board(skin, signal, this.piles?.element));
    /** @type {Tools} */
    this.tools = new Tools(
      board,
      () => this.#submit(),
      () => this.#hint(),
    );
    this.seats = new Seats(connection, skin, signal);
    this.pool = h("span", { class: "pool", role: "img", hidden: skin.cards });
    this.replay = iconButton("replay", t("table.replay"), () => replay(board, this.view, this.seats.chips));
    const menu = iconButton("menu", t("table.menu"), () => showMenu(connection, skin));
    const rules = iconButton("rules", t("rules.title"), () => showRules(this.view.setup));
    const heading = h("h1", "unseen", t(`game.${skin.name}`));
    const news = h("div", "news", this.pool, this.tools.status, this.replay);
    this.element = h(
      "div",
      "game",
      h("header", "top", heading, menu, this.seats.element, rules),
      news,
      board.element,
      this.tools.bar,
    );
    this.element.classList.toggle("watching", this.view.you === null);
    fill(root, this.element);
    board.onChange = () => this.#refresh();
    board.onDiscard = (code) => guarded(() => this.#play(code))();
    connection.on("view", () => this.#update(), signal);
    this.#update();
  }

  get view() {
    return this.connection.view;
  }

  /** @param {View | null} view */
  #isMyTurn(view = this.view) {
    return view?.status === "playing" && view.turn === view.you && !view.seats[view.turn ?? 0].stand_in;
  }

  #update() {
    const { view, shown, board } = this;
    const isMine = this.#isMyTurn();
    const hasMoved = shown?.round !== view.round || shown.move_count !== view.move_count;
    this.shown = view;
    board.editable = isMine && view.phase !== "draw";
    board.refusal = isMine ? "board.draw_first" : "board.not_now";
    this.element.classList.toggle("my-turn", isMine);
    this.seats.update();
    view.seats.forEach(
      (seat, at) =>
        shown && seat.hints > shown.seats[at].hints && at !== view.you && this.seats.flash(at, t("table.used_hint")),
    );
    if (hasMoved) this.#load(shown);
    else if (!board.editable && board.draft.changed) board.reset();
    else board.draw();
    signalTurn(isMine, this.#isMyTurn(shown));
    if (view.status !== "playing" && shown?.status !== view.status) {
      pause(shown && !reducedMotion() ? 1400 : 0).then(
        () => this.signal.aborted || showScores(this.connection, this.skin),
      );
    }
  }

  /** Show a new state of the round. @param {View | null} previous */
  #load(previous) {
    const { view, board, skin } = this;
    const { draft } = board;
    const isSameRound = previous?.round === view.round;
    const held = new Set(draft.hand.map((piece) => piece.id));
    if (!isSameRound) board.load({ ...view, opened: true, table: [], rack: [] });
    const opened = view.seats[view.you ?? 0].opened;
    board.load(
      { game: view.game, rules: view.rules, opened, table: view.table, rack: view.rack, taken: view.taken },
      view.faces,
    );
    [this.notice, this.hintStage] = [null, 0];
    if (skin.cards) {
      const order = seatOrder(view);
      board.zoneNames = order.map((at) => (at === view.you ? t("table.you") : seatName(view.seats, at)));
      board.zones = new Map(draft.rows.map((row, at) => [row.key, order.indexOf(view.owners[at])]));
    }
    const move = view.moves.at(-1);
    const isOwn = move?.seat === view.you;
    const drawn = draft.hand.filter(({ id }) => isSameRound && (!held.has(id) || (!isOwn && board.marked.has(id))));
    board.marked = new Set([...newOnTable(board, view), ...drawn.map((piece) => piece.id)]);
    if (!previous) restoreBoard(view.id, board, { round: view.round, move: view.move_count });
    const pile = move?.kind === "take" ? this.piles?.discard : (this.piles?.stock ?? this.pool);
    board.draw({ from: previous && (move && !isOwn ? this.seats.chips[move.seat] : pile), staggered: true });
    if (move && previous) announce(describeMove(skin, seatName(view.seats, move.seat), move, true));
    for (const { code } of isOwn ? drawn : []) announce(t("table.drew", { piece: skin.label(code) }));
  }

  #refresh() {
    const { view, board, tools } = this;
    const { draft, referee } = board;
    const step = !this.#isMyTurn() ? null : view.phase === "draw" ? "draw" : tools.chosenDiscard ? "discard" : "meld";
    this.piles?.update(view.pool, view.discard_top, step);
    fill(this.pool, icon("pool"), view.pool).setAttribute("aria-label", t("table.pool", { count: view.pool }));
    this.replay.disabled = board.busy || !view.plays.length;
    tools.hint.hidden = !view.setup.hints;
    tools.update(...this.#mainButton());
    if (board.busy) return;
    if (view.you !== null) saveBoard(view.id, board, { round: view.round, move: view.move_count });
    if (this.noticeAt !== referee.revision) this.notice = null;
    if (this.notice) tools.say(...this.notice);
    else if (!draft.changed || !tools.sayVerdict()) tools.say(this.#news(), "", true);
  }

  /** @param {string} text @param {"" | "bad"} tone */
  #tell(text, tone = "") {
    [this.notice, this.noticeAt] = [[text, tone], this.board.referee.revision];
    this.#refresh();
  }

  #news() {
    const { view, skin } = this;
    const move = view.moves.findLast((it) => it.seat !== view.you || it.score);
    const starter = seatName(view.seats, view.turn ?? 0);
    const first = view.start_draw[view.turn ?? 0];
    const opening = first && view.turn !== view.you && t("table.starts", { name: starter, piece: skin.label(first) });
    const last = move ? describeMove(skin, seatName(view.seats, move.seat), move) : opening;
    if (view.turn === null) return t(view.status === "finished" ? "table.finished" : "table.round_over");
    if (!this.#isMyTurn()) return [last, t("table.turn_of", { name: starter })].filter(Boolean).join(" · ");
    if (view.phase === "meld") return t("table.meld_or_discard");
    const toOpen = !view.phase && !view.seats[view.turn].opened && view.rules.opening;
    return [last, toOpen ? t(`table.to_open_${skin.name}`, { needed: toOpen }) : t("table.your_turn")]
      .filter(Boolean)
      .join(" · ");
  }

  /** @returns {[string, "ready" | "unready" | "off"]} */
  #mainButton() {
    const { view, board } = this;
    if (view.you === null) return [t("table.watching"), "off"];
    if (view.status !== "playing") return [proceedLabel(view), "ready"];
    if (view.seats[view.you].stand_in) return [t("table.take_back"), "ready"];
    if (!this.#isMyTurn()) return [t("table.wait"), "off"];
    if (view.phase === "meld") return [t("table.discard"), this.tools.chosenDiscard ? "ready" : "unready"];
    if (board.draft.changed) return [t("table.end_turn"), board.referee.verdict?.legal ? "ready" : "unready"];
    return [t(view.pool ? "table.draw" : "table.pass"), "ready"];
  }

  #submit() {
    const { view, connection, board, tools } = this;
    if (tools.isOff || view.you === null) return;
    if (view.status !== "playing") return proceed(connection);
    if (view.seats[view.you].stand_in) return connection.send("PUT", `/seats/${view.you}/stand-in`, { active: false });
    if (view.phase === "meld") return this.#usePile("discard");
    return board.draft.changed ? this.#play(null) : connection.act({ type: "draw" });
  }

  /** @param {"stock" | "discard"} pile */
  #usePile(pile) {
    if (!this.#isMyTurn() || this.board.busy) return toast(t("board.not_now"));
    if (this.view.phase === "draw") return this.connection.act({ type: "draw", from: pile });
    const card = pile === "discard" && this.tools.chosenDiscard;
    return card ? this.#play(card) : this.#tell(t("board.choose_discard"), "bad");
  }

  /** @param {string | null} discard */
  async #play(discard) {
    await this.board.referee.settled;
    try {
      await this.connection.act({ type: "play", table: this.board.draft.melds, discard });
    } catch (error) {
      this.#tell(/** @type {Error} */ (error).message, "bad");
      this.tools.status.animate({ translate: ["0", "-6px", "6px", "0"] }, reducedMotion() ? 0 : 250);
    }
  }

  /** Each press tells more: whether anything can be laid, then what, then how. */
  async #hint() {
    const { board } = this;
    const [stage, { query }] = [Math.min(3, this.hintStage + 1), board.referee];
    /** @type {Solution & {possible: boolean}} */
    const hint = await this.connection.send("POST", "/hint", { stage });
    if (query !== board.referee.query) return;
    if (!hint.possible) return this.#tell(t(this.skin.cards ? "hint.none_discard" : "hint.none"));
    this.hintStage = stage;
    if (stage === 1) return this.#tell(t("hint.possible"));
    board.hint(hint.laid);
    if (stage === 2) return this.#tell(t("hint.pieces", { pieces: hint.laid.join(" ") }));
    await this.tools.demonstrate(hint);
    if (query === board.referee.query) this.#tell(t("hint.accept"));
  }
}
