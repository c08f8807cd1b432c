/** A photo with each reading drawn on the foot of its tile. A tap goes to the nearest tile. */

import { tiles } from "../../games/tiles.js";
import { h, svg } from "../../lib/dom.js";
import { placeOf } from "./picture.js";

/** @typedef {import("./findings.js").Seen} Seen */

const REACH = 2; // In widths of a tile.

/** @param {HTMLCanvasElement} picture @param {Seen} seen @param {import("./findings.js").Findings} findings */
function mark(picture, seen, findings) {
  const { points, x, y, width, angle } = placeOf(picture, seen.corners);
  const [code, isOpen] = [findings.codeOf(seen), seen.doubt && !findings.isSaid(seen)];
  const foot = [x - Math.sin(angle) * width * 0.5, y + Math.cos(angle) * width * 0.5];
  const text = !code ? "×" : code === tiles.joker ? "★" : code.slice(1);
  const label = svg(
    "g",
    { transform: `translate(${foot}) scale(${width / 100})`, class: `colour-${code?.[0]}` },
    svg("rect", { x: -44, y: -30, width: 88, height: 60, rx: 16 }),
    svg("text", { y: 21 }, text),
  );
  return svg("g", { class: isOpen ? "mark open" : "mark" }, svg("polygon", { points: points.join(" ") }), label);
}

/** @param {HTMLCanvasElement} picture @param {Seen[]} seen Its tiles.
 * @param {import("./findings.js").Findings} findings @param {(seen: Seen) => void} choose */
export function overlay(picture, seen, findings, choose) {
  const marks = [...seen].sort((a, b) => Number(Boolean(a.doubt)) - Number(Boolean(b.doubt)));
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${picture.width} ${picture.height}` },
    marks.map((it) => mark(picture, it, findings)),
  );
  drawing.addEventListener("click", ({ clientX, clientY }) => {
    const toPicture = /** @type {SVGSVGElement} */ (drawing).getScreenCTM()?.inverse();
    const tap = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    const distances = seen.map((it) => {
      const { x, y, width } = placeOf(picture, it.corners);
      return Math.hypot(x - tap.x, y - tap.y) / width;
    });
    const nearest = seen[distances.indexOf(Math.min(REACH, ...distances))];
    if (nearest) choose(nearest);
  });
  // The list under it says the same, and takes the keyboard.
  return h("div", { class: "overlaid", "aria-hidden": "true" }, picture, drawing);
}
