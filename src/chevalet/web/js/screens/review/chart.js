/** The size of each rack over a round. */

import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { grade } from "./grade.js";

const [WIDTH, HEIGHT, LEFT, PAD] = [400, 120, 24, 8];
// Lines differ in dashes as well as in colour.
const DASHES = ["none", "7 3", "2 3", "10 3 2 3", "4 4", "1 5"];

/** @param {Review} review @param {string[]} names @param {number} current @param {(frame: number) => void} pick */
export function rackChart({ frames }, names, current, pick) {
  const most = Math.max(...frames.flatMap((frame) => frame.racks.map((rack) => rack.length)));
  /** @param {number} at */
  const x = (at) => LEFT + (at / Math.max(1, frames.length - 1)) * (WIDTH - LEFT - PAD);
  /** @param {number} size */
  const y = (size) => HEIGHT - PAD - (size / most) * (HEIGHT - 2 * PAD);
  /** @param {number} seat @param {string} points */
  const line = (seat, points) =>
    svg("polyline", { points, class: `series series-${seat}`, "stroke-dasharray": DASHES[seat] });
  const missed = frames.map(
    (frame, at) =>
      frame.move &&
      grade(frame) === "missed_out" &&
      svg("circle", { cx: x(at), cy: y(frame.racks[frame.move.seat].length), r: 4, class: "missed" }),
  );
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("review.chart") },
    [0, Math.round(most / 2), most].map((size) => [
      svg("path", { d: `M${LEFT} ${y(size)}H${WIDTH}`, class: "grid" }),
      svg("text", { x: LEFT - 5, y: y(size) + 4 }, size),
    ]),
    svg("path", { d: `M${x(current)} 0V${HEIGHT}`, class: "cursor" }),
    names.map((_, seat) => line(seat, frames.map((frame, at) => `${x(at)},${y(frame.racks[seat].length)}`).join(" "))),
    missed,
  );
  picture.addEventListener("click", (event) => {
    const box = picture.getBoundingClientRect();
    pick(Math.round((((event.clientX - box.x) / box.width) * WIDTH - LEFT) / (x(1) - x(0))));
  });
  const legend = names.map((name, seat) =>
    h(
      "span",
      "",
      svg("svg", { viewBox: "0 0 24 6", "aria-hidden": "true" }, line(seat, "0,3 24,3")),
      h("bdi", "", name),
    ),
  );
  return h("figure", "chart", h("figcaption", "", t("review.chart")), picture, h("div", "legend", legend));
}
