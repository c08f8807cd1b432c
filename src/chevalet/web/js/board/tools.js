/** The bar under the rack, and the line that says how the draft stands. */

import { withPieces } from "../games/index.js";
import { fill, h, pause, reducedMotion } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { hasIcon, icon } from "../lib/icons.js";
import { remember } from "../lib/storage.js";
import { button, iconButton } from "../lib/widgets.js";

const STEP = 1300;

/** @typedef {import("./board.js").Board} Board */

export class Tools {
  /** @param {Board} board @param {() => unknown} submit @param {() => unknown} hint */
  constructor(board, submit, hint) {
    this.board = board;
    this.status = h("p", { class: "status", role: "status" });
    this.main = button("", submit, { class: "button primary main" });
    board.submit = () => this.main.click();
    this.undo = iconButton("undo", t("board.undo"), () => board.undo());
    this.reset = iconButton("reset", t("board.reset"), () => board.reset());
    this.hint = iconButton("hint", t("board.hint"), hint);
    const sorts = Object.entries(board.skin.sorts).map(([name, order]) =>
      iconButton(name, t(`sort.${name}`), () => board.sort(order), hasIcon(name) ? icon(name) : t(`sort.${name}_face`)),
    );
    const fan =
      board.skin.cards &&
      iconButton("fan", t("board.fan"), () => {
        remember("fan", (board.fanned = !board.fanned));
        board.draw();
      });
    this.bar = h("div", "tools", h("div", "tool-group", sorts, fan, this.undo, this.reset, this.hint), this.main);
  }

  /** @param {string} label @param {"ready" | "unready" | "off"} state */
  update(label, state) {
    const { draft, editable, busy } = this.board;
    this.undo.disabled = busy || !editable || !draft.past.length;
    this.reset.disabled = busy || !editable || !draft.changed;
    this.hint.disabled = busy || !editable;
    this.main.textContent = label;
    // Not `disabled`, which would take the keyboard's focus away at each turn.
    this.main.setAttribute("aria-disabled", String(busy || state === "off"));
    this.main.classList.toggle("unready", state === "unready");
  }

  get isOff() {
    return this.main.getAttribute("aria-disabled") === "true";
  }

  /** @param {string} text @param {"" | "good" | "bad"} tone @param {boolean} [plain] For text that holds a name. */
  say(text, tone = "", plain = false) {
    if (this.said === text + tone) return;
    this.said = text + tone;
    this.status.className = `status ${tone}`;
    fill(this.status, h("span", "", plain ? text : withPieces(this.board.skin, text)));
    this.status.classList.toggle("long", this.status.scrollHeight > this.status.clientHeight);
  }

  /** Say what the referee makes of the draft. Return false if it has nothing to say. */
  sayVerdict() {
    const { referee, draft, marks, skin } = this.board;
    const { verdict, query } = referee;
    if (!draft.changed) return false;
    if (!verdict) return true;
    const fault = draft.rows.map((row) => marks.get(row.key)?.fault).findLast(Boolean);
    const needed = Number(query?.rules.opening);
    const total = verdict.opening !== null && needed ? t("board.opening", { total: verdict.opening, needed }) : "";
    const onlyLacksDiscard = verdict.reason === "no_card_to_discard" && draft.held.length > 0;
    const isGood = verdict.legal || onlyLacksDiscard;
    const good = verdict.score
      ? t("board.scores", { count: verdict.score })
      : t(skin.cards ? "board.now_discard" : "board.good");
    const detail = fault ?? (isGood ? good : verdict.reason === "opening_too_low" && total ? "" : verdict.message);
    this.say([total, detail].filter(Boolean).join(" · "), isGood ? "good" : "bad");
    return true;
  }

  /** The card that the player has chosen to throw. */
  get chosenDiscard() {
    const { selection, draft } = this.board;
    if (draft.held.length === 1) return draft.held[0].code;
    return selection.length === 1 && !draft.rowOf(selection[0]) ? draft.piece(selection[0]).code : null;
  }

  /** Play a solution out on the table, step by step. One undo takes it all back. @param {Solution} solution */
  async demonstrate({ frames, steps, after, discard }) {
    const { board } = this;
    const { query } = board.referee;
    const overtaken = () => query !== board.referee.query;
    board.reset();
    board.draft.adopt(board.draft.melds);
    board.busy = true;
    for (const [at, frame] of frames.entries()) {
      if (overtaken()) break;
      board.draft.adopt(frame, false);
      board.marks.clear();
      board.draw();
      this.say(`${at + 1}/${frames.length} · ${steps[at]}`);
      await pause(reducedMotion() ? STEP / 2 : STEP);
    }
    board.busy = false;
    if (overtaken()) return board.draw();
    board.adopt(after, false);
    board.select(
      board.draft.held
        .filter((piece) => piece.code === discard)
        .map((piece) => piece.id)
        .slice(0, 1),
    );
  }
}
