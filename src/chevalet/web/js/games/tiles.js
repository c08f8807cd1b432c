/** Ivory tiles. Each colour has a shape too. */

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { MeldReader } from "./melds.js";
import { jester, jokerIndex, mentions, numbered } from "./numbered.js";

const COLOURS = "KRBO";
const NUMBERS = Array.from({ length: 13 }, (_, at) => at + 1);

/** @param {number[]} rungs The numbers in the order of a run. */
function readerOf(rungs) {
  const ladders = [...COLOURS].map((colour) => rungs.map((number) => colour + number));
  return new MeldReader({ ladders, values: rungs, groupValues: NUMBERS, joker: "J", naturals: 1 });
}

/** @type {Skin} */
export const tiles = {
  name: "tiles",
  height: 4 / 3,
  pitch: 1.02,
  widest: 58,
  zoom: 1,
  joker: "J",
  reader: (rules) => readerOf(rules.high_one ? [...NUMBERS, 1] : NUMBERS),
  sample: ["R7", "B7", "J"],
  mention: mentions("[KRBO](?:1[0-3]|[1-9])|J"),
  ...numbered((code) => (code === "J" ? null : [COLOURS.indexOf(code[0]), Number(code.slice(1))])),

  index(code) {
    if (code === "J") return jokerIndex();
    return h("span", `index colour-${code[0]}`, code.slice(1), h("i"));
  },

  written: (code) => code.replace("K", t("piece.typed_black")),

  back: () => h("span", "face tile back"),

  draw(code, faces = []) {
    if (code !== "J")
      return h("span", `face tile colour-${code[0]}`, h("b", code.length > 2 ? "two" : "", code.slice(1)), h("i"));
    const numbers = new Set(faces.map((face) => face.slice(1)));
    const colour = faces.length === 1 ? `colour-${faces[0][0]}` : "";
    const stands = numbers.size === 1 && h("small", colour, [...numbers]);
    return h("span", "face tile joker", svg("svg", { viewBox: "0 0 24 24" }, jester()), stands);
  },

  label: (code) => (code === "J" ? t("piece.joker") : t(`piece.tile_${code[0]}`, { number: code.slice(1) })),
};
