/** A board with its status line, its hint button and its main button: what a match and an exercise share. */

import { Board } from "../board/board.js";
import { request } from "../lib/api.js";
import { h, reducedMotion } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton } from "../lib/widgets.js";
import { MainButton } from "./main-button.js";
import { StatusLine } from "./status-line.js";

const STEP = 1300;

/** @param {Query & {after: Melds, discard?: string | null}} draft @returns {Promise<Verdict>} */
export const judge = (draft) => request("POST", "/api/judge", draft);

export class PlayArea {
  /** @param {Skin} skin @param {Omit<BoardHost, "judge"> & {onHint(): unknown}} host @param {AbortSignal} signal */
  constructor(skin, host, signal) {
    this.skin = skin;
    this.status = new StatusLine(skin);
    this.main = new MainButton(host.onSubmit);
    this.hint = iconButton("hint", t("board.hint"), host.onHint);
    const onChange = () => {
      const { busy, editable } = this.board.turn;
      this.hint.disabled = busy || !editable;
      host.onChange();
    };
    /** @type {Board} */
    this.board = new Board(skin, { ...host, judge, onChange, onSubmit: () => this.main.element.click() }, signal);
    this.board.tools.append(this.hint);
    this.bar = h("div", "tools", this.board.tools, this.main.element);
  }

  /** Say what the referee makes of the draft. Return false if it has nothing to say. @param {Rules} rules */
  sayVerdict(rules) {
    const { changed, verdict, fault, held } = this.board.turn;
    if (!changed) return false;
    if (!verdict) return true;
    const needed = Number(rules.opening);
    const total = verdict.opening !== null && needed ? t("board.opening", { total: verdict.opening, needed }) : "";
    const onlyLacksDiscard = verdict.reason === "no_card_to_discard" && held.length > 0;
    const isGood = verdict.legal || onlyLacksDiscard;
    const good = verdict.score
      ? t("board.scores", { count: verdict.score })
      : t(this.skin.piles ? "board.now_discard" : "board.good");
    const detail = fault ?? (isGood ? good : verdict.reason === "opening_too_low" && total ? "" : verdict.message);
    this.status.say([total, detail].filter(Boolean).join(" · "), isGood ? "good" : "bad");
    return true;
  }

  /** Play a solution out on the table, step by step. Resolves to whether it reached its end. @param {Solution} solution */
  async demonstrate({ frames, steps, after, discard }) {
    const shown = frames.map((melds, at) => ({
      melds,
      milliseconds: reducedMotion() ? STEP / 2 : STEP,
      onShow: () => this.status.say(`${at + 1}/${frames.length} · ${steps[at]}`),
    }));
    const ended = await this.board.play(shown, after);
    if (ended) this.board.set({ chosen: discard });
    return ended;
  }
}
