/** The buttons that sort the rack and take moves back. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { hasIcon, icon } from "../../lib/icons.js";
import { iconButton } from "../../lib/widgets.js";

export class Toolbar {
  /** @param {import("./moves.js").Moves} moves */
  constructor(moves) {
    const { skin } = moves.state;
    this.state = moves.state;
    this.undo = iconButton("undo", t("board.undo"), () => moves.undo());
    this.reset = iconButton("reset", t("board.reset"), () => moves.reset());
    const sorts = Object.keys(skin.sorts).map((name) =>
      iconButton(name, t(`sort.${name}`), () => moves.sort(name), hasIcon(name) ? icon(name) : t(`sort.${name}_face`)),
    );
    const fan = skin.fan && iconButton("fan", t("board.fan"), () => moves.toggleFan());
    for (const control of [this.undo, ...sorts]) control.dataset.repeats = "";
    this.element = h("div", "tool-group", sorts, fan, this.undo, this.reset);
    // A button that was clicked does not keep the focus, or Enter would press it again in place of ending the turn.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  draw() {
    const { draft, mayEdit } = this.state;
    this.undo.disabled = !mayEdit || !draft.past.length;
    this.reset.disabled = !mayEdit || draft.rows === draft.start;
  }
}
