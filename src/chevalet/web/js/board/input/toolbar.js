/** The buttons that sort the rack and take moves back. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { relabel, wordButton } from "../../lib/widgets.js";

export class Toolbar {
  /** @param {import("./moves.js").Moves} moves */
  constructor(moves) {
    const { state } = moves;
    this.state = state;
    this.undo = wordButton("undo", t("board.undo"), () => moves.undo());
    this.reset = wordButton("reset", t("board.reset"), () => moves.reset());
    this.sort = wordButton("sort", t("sort.sort"), () => moves.sort(state.nextSort));
    const shuffle = state.skin.sorts.shuffle && wordButton("shuffle", t("sort.mix"), () => moves.sort("shuffle"));
    this.fan = state.skin.fan && wordButton("fan", "", () => moves.toggleFan());
    for (const control of [this.undo, shuffle]) if (control) control.dataset.repeats = "";
    this.element = h("div", "tool-group", this.sort, shuffle, this.fan, this.undo, this.reset);
    // A button that was clicked does not keep the focus, or Enter would press it again in place of ending the turn.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  draw() {
    const { draft, mayEdit, fanned, nextSort, reader } = this.state;
    this.undo.disabled = !mayEdit || !draft.past.length;
    this.reset.disabled = !mayEdit || draft.rows === draft.start;
    relabel(this.sort, t(reader ? `sort.by_${nextSort}` : "sort.sort"));
    if (this.fan) relabel(this.fan, t(fanned ? "board.spread" : "board.fan"));
  }
}
