/** The buttons that sort the rack and take moves back. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { hasIcon, icon } from "../lib/icons.js";
import { iconButton } from "../lib/widgets.js";

export class Toolbar {
  /** @param {import("./moves.js").Moves} moves */
  constructor(moves) {
    const { skin } = moves.state;
    this.state = moves.state;
    this.undo = iconButton("undo", t("board.undo"), () => moves.undo());
    this.reset = iconButton("reset", t("board.reset"), () => moves.reset());
    const sorts = Object.entries(skin.sorts).map(([name, order]) =>
      iconButton(name, t(`sort.${name}`), () => moves.sort(order), hasIcon(name) ? icon(name) : t(`sort.${name}_face`)),
    );
    const fan = skin.fan && iconButton("fan", t("board.fan"), () => moves.toggleFan());
    this.element = h("div", "tool-group", sorts, fan, this.undo, this.reset);
  }

  draw() {
    const { draft, editable, busy } = this.state;
    this.undo.disabled = busy || !editable || !draft.past.length;
    this.reset.disabled = busy || !editable || !draft.changed;
  }
}
