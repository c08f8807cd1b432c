/** The home page's pictures. They say nothing that their words do not. */

import { pieceRow, SKINS } from "../../games/index.js";
import { h, svg } from "../../lib/dom.js";
import { botFace, faceOf } from "../../parts/people/avatar.js";

/** Some who sit behind a table, and what lies on it. @param {Child[]} faces @param {Child} [onTable] */
function scene(faces, onTable) {
  const sitters = faces.map((it) => h("span", "door-guest", it));
  return h("span", { class: "door-scene", "aria-hidden": "true" }, h("span", "door-guests", sitters), onTable);
}

/** @param {string[]} bots @param {Skin} skin */
export const aloneScene = (bots, skin) => scene(bots.map(botFace), pieceRow(skin, skin.sample));

export const togetherScene = () => scene([2, 3, 7].map(faceOf));

/** The Owl shows the Chick a run that lacks its last tile. */
export function learnScene() {
  const tile = (/** @type {string} */ sign, /** @type {number} */ at) => [
    svg("rect", { x: 1 + at * 13, y: 1, width: 12, height: 16, rx: 2, class: at < 2 ? "ivory" : "lacking" }),
    svg("text", { x: 7 + at * 13, y: 13 }, sign),
  ];
  return scene(
    ["bot:level5", "bot:level1"].map(botFace),
    svg("svg", { class: "door-run", viewBox: "0 0 40 18" }, [..."34?"].map(tile)),
  );
}

/** The game's name on a rack, with the five animals behind it. */
export function signboard() {
  const animals = [1, 2, 3, 4, 5].map((level) => botFace(`bot:level${level}`));
  const name = h("span", "nameplate", pieceRow(SKINS.letters, [..."CHEVALET"]));
  return h("div", { class: "signboard", "aria-hidden": "true" }, h("span", "onlookers", animals), name);
}

const [INK, IVORY, RED, GOLD, WOOD] = ["#2b2118", "#fffaf0", "#c4161c", "#f6c445", "#96602c"];

/** The shapes of each object, in a square of 40: a path, and its colour if it is more than a line.
 * @type {Record<string, string[][]>} */
const OBJECTS = {
  pad: [
    ["M6 6h24v31H6z", IVORY],
    ["M6 6h24v6H6z", RED],
    ["M11 3v6M18 3v6M25 3v6M18 15v19M9 19h6M9 24h6M21 19h6M9 29h6"],
    ["M35 14l4 3-11 16-5 2 1-5z", GOLD],
  ],
  solver: [
    ["M4 9h18v26H4z", IVORY],
    ["M8 15h9l-5 13"],
    ["M28 2a10 10 0 00-5 18v4h10v-4a10 10 0 00-5-18z", GOLD],
    ["M24 24h8v5h-8z", WOOD],
  ],
  puzzle: [["M5 7h30v29H5z", IVORY], ["M5 7h30v8H5z", RED], ["M13 3v8M27 3v8M16 22c0-5 8-5 8 0 0 3-4 3-4 6M20 32v.3"]],
  solved: [["M5 7h30v29H5z", IVORY], ["M5 7h30v8H5z", "#35c46a"], ["M13 3v8M27 3v8M13 26l5 5 9-11"]],
  tablet: [
    ["M2 8h36v25H2z", WOOD],
    ["M5 11h30v19H5z", "#1c7a4f"],
    ["M10 16h6v9h-6zM17 16h6v9h-6zM24 16h6v9h-6z", IVORY],
  ],
  letter: [["M3 9h34v23H3z", IVORY], ["M3 9l17 14L37 9"], ["M20 18a4 4 0 100 8 4 4 0 000-8", RED]],
  telephone: [
    ["M14 15h12l8 11v9H6v-9z", RED],
    ["M3 17C1 3 39 3 37 17h-9v-5H12v5z", RED],
    ["M20 20a6 6 0 100 12 6 6 0 000-12", IVORY],
  ],
  cup: [
    ["M11 9H4c0 8 4 10 9 10M29 9h7c0 8-4 10-9 10"],
    ["M11 5h18c0 14-3 17-7 19v6h-4v-6c-4-2-7-5-7-19z", GOLD],
    ["M11 30h18v6H11z", WOOD],
  ],
};

/** @param {string} name */
export function object(name) {
  const pen = { stroke: INK, "stroke-width": 1.5, "stroke-linecap": "round", "stroke-linejoin": "round" };
  const shapes = OBJECTS[name].map(([d, fill = "none"]) => svg("path", { d, fill }));
  return svg("svg", { class: "object", viewBox: "0 0 40 40", "aria-hidden": "true", ...pen }, shapes);
}
