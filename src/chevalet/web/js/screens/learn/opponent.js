/** What a learner sees of the other side of a guided round: who holds how many pieces. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { botFace } from "../../parts/people/avatar.js";

export const opponentsName = () => t("bot.level1");
export const opponentsFace = () => botFace("bot:level1");

export class Opponent {
  element = h("span", { class: "opponent", role: "img" });

  /** @param {Skin} skin */
  constructor(skin) {
    this.skin = skin;
  }

  get description() {
    return (!this.element.hidden && this.element.ariaLabel) || undefined;
  }

  /** @param {Wire["Moment"]} moment */
  show({ opponent: count }) {
    const label = `${opponentsName()}, ${t(`count.${this.skin.name}`, { count })}`;
    this.element.hidden = count === null;
    fill(this.element, opponentsFace(), count).setAttribute("aria-label", label);
  }
}
