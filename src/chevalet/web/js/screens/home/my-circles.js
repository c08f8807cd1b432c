/** The player's circles. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";

/** @param {HTMLElement} panel @param {{id: string, name: string}[]} circles */
export function listCircles(panel, circles) {
  const lines = circles.map(({ id, name }) =>
    h("li", "", h("a", { href: `/c/${id}` }, h("b", "", h("bdi", "", name)), icon("next"))),
  );
  fill(panel, h("h2", "", t("home.my_circles")), h("ul", "my-circles", lines)).hidden = !circles.length;
}
