/** The player's circles. */

import { appointment } from "../../lib/dates.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { object } from "./pictures.js";

/** @param {HTMLElement} shelf @param {Me["circles"]} circles */
export function listCircles(shelf, circles) {
  const links = circles.map(({ id, name, evening_at: at }) => {
    const evening = at && h("div", "", h("small", "", t("home.evening", { date: appointment(at) })));
    return h("a", { href: `/c/${id}` }, object("cup"), h("div", "", h("b", "", h("bdi", "", name)), evening));
  });
  fill(shelf, h("h2", "", t("home.my_circles")), links).hidden = !circles.length;
}
