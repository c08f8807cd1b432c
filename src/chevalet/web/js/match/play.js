/** A game in progress: keeps the board in step with the views, and turns the player's moves into actions. */

import { SKINS } from "../games/index.js";
import { fill, h, pause, reducedMotion } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { recall, remember } from "../lib/storage.js";
import { announce, guarded, iconButton, toast } from "../lib/widgets.js";
import { PlayArea } from "../parts/play-area.js";
import { showRules } from "../parts/rules.js";
import { signalTurn } from "./alerts.js";
import { recentPlays, replayFrames } from "./changes.js";
import { showMenu } from "./menu.js";
import { describeMove, seatName } from "../parts/names.js";
import { mayProceed, proceed, proceedLabel, showScores } from "./scores.js";
import { Seats, seatOrder } from "./seats.js";

/** @param {View | null} view */
const isMyTurn = (view) => Boolean(view?.actions.includes("play") || view?.actions.includes("draw"));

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
    /** @type {PlayArea} */
    this.area = new PlayArea(
      skin,
      {
        onChange: () => this.#refresh(),
        onSubmit: () => this.#submit(),
        onDiscard: (code) => guarded(() => this.#play(code))(),
        onPile: (pile) => this.#usePile(pile),
        onHint: () => this.#hint(),
      },
      signal,
    );
    const board = (this.board = this.area.board);
    this.seats = new Seats(connection, skin, signal);
    this.pool = h("span", { class: "pool", role: "img", hidden: skin.piles });
    this.replay = iconButton("replay", t("table.replay"), () => board.play(replayFrames(this.view, this.seats.chips)));
    const menu = iconButton("menu", t("table.menu"), () => showMenu(connection, skin));
    const rules = iconButton("rules", t("rules.title"), () => showRules(this.view.setup));
    const heading = h("h1", "unseen", t(`game.${skin.name}`));
    const news = h("div", "news", this.pool, this.area.status.element, this.replay);
    this.element = h(
      "div",
      "game",
      h("header", "top", heading, menu, this.seats.element, rules),
      news,
      board.element,
      this.area.bar,
    );
    this.element.classList.toggle("watching", this.view.you === null);
    fill(root, this.element);
    connection.on("view", () => this.#update(), signal);
    this.#update();
  }

  get view() {
    return this.connection.view;
  }

  #update() {
    const { view, shown } = this;
    const hasMoved = shown?.round !== view.round || shown.move_count !== view.move_count;
    this.shown = view;
    this.element.classList.toggle("my-turn", isMyTurn(view));
    this.seats.update();
    view.seats.forEach((seat, at) => {
      if (shown && seat.hints > shown.seats[at].hints && at !== view.you) this.seats.flash(at, t("table.used_hint"));
    });
    if (hasMoved) [this.notice, this.hintStage] = [null, 0];
    this.board.set({
      editable: view.actions.includes("play"),
      refusal: isMyTurn(view) ? "board.draw_first" : "board.not_now",
      piles: { stock: view.pool, top: view.discard_top, mayDraw: view.actions.includes("draw") },
      ...(hasMoved && this.#position(shown)),
    });
    if (hasMoved && shown) this.#announceMove();
    signalTurn(isMyTurn(view), isMyTurn(shown));
    if (view.status !== "playing" && shown?.status !== view.status) {
      pause(shown && !reducedMotion() ? 1400 : 0).then(
        () => this.signal.aborted || showScores(this.connection, this.skin),
      );
    }
  }

  /** A new state of the round, for the board. @param {View | null} previous @returns {BoardConfig} */
  #position(previous) {
    const { view, skin } = this;
    const { game, rules, table, rack, taken, faces } = view;
    const move = view.moves.at(-1);
    const isOwn = move?.seat === view.you;
    const order = seatOrder(view);
    const names = order.map((at) => (at === view.you ? t("table.you") : seatName(view.seats, at)));
    const saved = recall(`board.${view.id}`, /** @type {SavedBoard & {round: number, move: number} | null} */ (null));
    const pile = move?.kind === "take" ? "discard" : skin.piles ? "stock" : this.pool;
    return {
      position: { game, rules, table, rack, taken, opened: view.seats[view.you ?? 0].opened },
      faces,
      fresh: previous?.round !== view.round,
      news: { table: recentPlays(view)[0]?.before ?? null, keepRackMarks: !isOwn },
      zones: skin.ownedMelds ? { names, ofMelds: view.owners.map((at) => order.indexOf(at)) } : undefined,
      saved: !previous && saved?.round === view.round ? { board: saved, draft: saved.move === view.move_count } : null,
      from: previous && (move && !isOwn ? this.seats.chips[move.seat] : pile),
    };
  }

  #announceMove() {
    const { view, skin } = this;
    const move = view.moves.at(-1);
    if (move) announce(describeMove(skin, seatName(view.seats, move.seat), move, true));
    if (move?.seat !== view.you) return;
    for (const code of this.board.turn.drawn) announce(t("table.drew", { piece: skin.label(code) }));
  }

  #refresh() {
    const { view, board, area } = this;
    const { busy, revision } = board.turn;
    fill(this.pool, icon("pool"), view.pool).setAttribute("aria-label", t("table.pool", { count: view.pool }));
    this.replay.disabled = busy || !view.plays.length;
    area.hint.hidden = !view.setup.hints;
    const [label, state] = this.#mainButton();
    area.main.set(label, busy ? "off" : state);
    if (busy) return;
    if (view.you !== null) remember(`board.${view.id}`, { round: view.round, move: view.move_count, ...board.save() });
    if (this.noticeAt !== revision) this.notice = null;
    if (this.notice) area.status.say(...this.notice);
    else if (!area.sayVerdict(view.rules)) area.status.say(this.#news(), "", true);
  }

  /** @param {string} text @param {"" | "bad"} tone */
  #tell(text, tone = "") {
    [this.notice, this.noticeAt] = [[text, tone], this.board.turn.revision];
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
    if (!isMyTurn(view)) return [last, t("table.turn_of", { name: starter })].filter(Boolean).join(" · ");
    if (!view.actions.includes("draw")) return t("table.meld_or_discard");
    const toOpen = view.actions.includes("play") && !view.seats[view.turn].opened && view.rules.opening;
    return [last, toOpen ? t(`table.to_open_${skin.name}`, { needed: toOpen }) : t("table.your_turn")]
      .filter(Boolean)
      .join(" · ");
  }

  /** @returns {[string, "ready" | "unready" | "off"]} */
  #mainButton() {
    const { view } = this;
    const { changed, chosen, verdict } = this.board.turn;
    if (view.you === null) return [t("table.watching"), "off"];
    if (mayProceed(view)) return [proceedLabel(view), "ready"];
    if (view.may.take_seat_back) return [t("table.take_back"), "ready"];
    if (!isMyTurn(view)) return [t("table.wait"), "off"];
    if (!view.actions.includes("draw")) return [t("table.discard"), chosen ? "ready" : "unready"];
    if (changed) return [t("table.end_turn"), verdict?.legal ? "ready" : "unready"];
    return [t(view.pool ? "table.draw" : "table.pass"), "ready"];
  }

  #submit() {
    const { view, connection } = this;
    if (mayProceed(view)) return proceed(connection);
    if (view.may.take_seat_back) return connection.send("PUT", `/seats/${view.you}/stand-in`, { active: false });
    if (!view.actions.includes("draw")) return this.#usePile("discard");
    return this.board.turn.changed ? this.#play(null) : connection.act({ type: "draw" });
  }

  /** @param {"stock" | "discard"} pile */
  #usePile(pile) {
    const { busy, chosen } = this.board.turn;
    if (!isMyTurn(this.view) || busy) return toast(t("board.not_now"));
    if (this.view.actions.includes("draw")) return this.connection.act({ type: "draw", from: pile });
    return pile === "discard" && chosen ? this.#play(chosen) : this.#tell(t("board.choose_discard"), "bad");
  }

  /** @param {string | null} discard */
  async #play(discard) {
    await this.board.settled;
    try {
      await this.connection.act({ type: "play", table: this.board.turn.melds, discard });
    } catch (error) {
      this.#tell(/** @type {Error} */ (error).message, "bad");
      this.area.status.shake();
    }
  }

  /** Each press tells more: whether anything can be laid, then what, then how. */
  async #hint() {
    const [stage, { move_count: move, round }] = [Math.min(3, this.hintStage + 1), this.view];
    /** @type {Wire["FullHint"]} */
    const hint = await this.connection.send("POST", "/hint", { stage });
    if (move !== this.view.move_count || round !== this.view.round) return;
    if (!hint.possible) return this.#tell(t(this.skin.piles ? "hint.none_discard" : "hint.none"));
    this.hintStage = stage;
    if (stage === 1) return this.#tell(t("hint.possible"));
    this.board.set({ hinted: hint.laid });
    if (stage === 2) return this.#tell(t("hint.pieces", { pieces: hint.laid.join(" ") }));
    if (await this.area.demonstrate(hint)) this.#tell(t("hint.accept"));
  }
}
