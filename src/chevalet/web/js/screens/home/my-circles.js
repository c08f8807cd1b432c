/** The player's circles. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { object } from "./pictures.js";

/** @param {HTMLElement} shelf @param {{id: string, name: string}[]} circles */
export function listCircles(shelf, circles) {
  const links = circles.map(({ id, name }) =>
    h("a", { href: `/c/${id}` }, object("cup"), h("b", "", h("bdi", "", name))),
  );
  fill(shelf, h("h2", "", t("home.my_circles")), links).hidden = !circles.length;
}
