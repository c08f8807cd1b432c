/** Each press of the hint button tells more: whether anything can be laid, then what, then how. */

import { t } from "../../../lib/i18n.js";
import { confirmed } from "../../../lib/widgets.js";
import { mayPutBack } from "./taken-card.js";

export class Hints {
  /** How much has been told, and in which turn. */
  #told = { turn: "", stage: 0 };
  #wasWarned = false;

  /** @param {import("../../../transport/connection.js").Connection} connection @param {import("../../../parts/play/play-area.js").PlayArea} area */
  constructor(connection, area) {
    this.connection = connection;
    this.area = area;
  }

  get #turn() {
    return `${this.connection.view.round} ${this.connection.view.move_count}`;
  }

  async next() {
    const { area, connection } = this;
    const { board } = area;
    const turn = this.#turn;
    const { stakes, you } = connection.view;
    if (you !== null && stakes[you] === "rated" && !this.#wasWarned) {
      this.#wasWarned = await confirmed(t("hint.ask"), t("hint.unrates"), t("hint.take"), connection.signal);
      if (!this.#wasWarned || turn !== this.#turn) return;
    }
    const { revision } = board.turn;
    const stage = this.#told.turn === turn ? Math.min(3, this.#told.stage + 1) : 1;
    area.tell(t("hint.looking"));
    /** @type {Wire["FullHint"] | Error} */
    const hint = await connection.send("POST", "/hint", { stage }).catch((error) => error);
    if (turn !== this.#turn) return;
    if (!board.turn.editable) return area.tell(null);
    if (hint instanceof Error) {
      area.tell(null);
      throw hint;
    }
    if (!hint.possible) return area.tell(hint.cut_short ? t("bounded.nothing") : this.#nothingToLay());
    this.#told = { turn, stage };
    if (stage === 1) return area.tell(t("hint.possible"));
    board.set({ hinted: hint.laid });
    // An answer that comes after the player has moved on may point, but moves nothing.
    if (stage === 2 || revision !== board.turn.revision)
      return area.tell(t("hint.pieces", { pieces: hint.laid.join(" ") }));
    if (!(await area.demonstrate(hint))) return;
    const accept = t(area.skin.piles ? "hint.accept_discard" : "hint.accept");
    // The search for words is never whole, so only the other games have a limit to speak of.
    area.tell(hint.proof === "budget" && area.skin.reader ? `${t("bounded.better")} · ${accept}` : accept);
  }

  #nothingToLay() {
    if (mayPutBack(this.connection.view)) return t("taken.hint_none");
    if (this.area.skin.piles) return t("hint.none_discard");
    return t(this.connection.view.pool ? "hint.none" : "hint.none_pass");
  }
}
