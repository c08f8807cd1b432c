/** How the score sheet writes a figure, and a name that has little room. */

import { h } from "../../../lib/dom.js";
import { signed, t } from "../../../lib/i18n.js";
import { seatName, shorterNames } from "../../../parts/people/names.js";

/** Points that `reveal` counts up to. @param {number} points @param {number} from */
export function figure(points, from = 0) {
  return h("b", { class: "score", "data-from": from, "data-to": points }, h("span", "", signed(points)));
}

/** @param {number} points */
export const pointsInWords = (points) => t("result.points", { points: signed(points), count: Math.abs(points) });

/** A name of at most `room` letters for the eye, and the whole of it for a screen reader.
 * @param {import("../../../parts/people/names.js").Named[]} seats @param {number} at @param {number} room */
export function shortName(seats, at, room) {
  const short = shorterNames(seatName(seats, at, "_short")).find((it) => it.length <= room);
  return [h("bdi", { "aria-hidden": "true" }, short), h("span", "unseen", seatName(seats, at))];
}

/** "You", on the viewer's seat, unless they have taken it over since the round and `seats` has its former holder.
 * @param {View} view @param {import("../../../parts/people/names.js").Named[]} seats @param {number} at */
export const ifYou = ({ you }, seats, at) => at === you && !("rounds" in seats[at]) && h("bdi", "you", t("table.you"));
