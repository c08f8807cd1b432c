/** The faces that players choose from, and one for each seat. Each seat of a match has its own colour. */

import { h, svg } from "../../lib/dom.js";
import { ANIMALS, OUTFITS } from "./animals.js";
import { firstName } from "./names.js";

export const FACES = 24;
const GROUNDS = ["#f2b84b", "#7cc4f2", "#f2917c", "#9ed37a", "#c9a4ee", "#f4a8c8"];
const SKINS = ["#f7d9b5", "#d9a273", "#f3c8a0", "#a8714a", "#fbe2c6", "#c48a5c"];
const HAIR = ["#5b3a1e", "#2a2320", "#e8e4dc", "#1f1a17", "#c2571a", "#8d8d8d"];
const HATS = ["#1257c9", "#c4161c", "#17603f", "#6b3fa0", "#2b2118", "#0d6b78"];
const HAIRSTYLES = [
  "M10 20C9 5 31 5 30 20c-2-3-3-6-4-7-4 3-10 2-13 1z",
  "M9 27C4 3 36 3 31 27l-3-11-8-4-8 4z",
  "M16 9a4 4 0 118 0c5 2 7 6 6 11-3-2-8-5-10-8-2 3-7 6-10 8-1-5 1-9 6-11z",
  "M10 20a4 4 0 01-1-7 5 5 0 016-5 6 6 0 0110 0 5 5 0 016 5 4 4 0 01-1 7l-3-6H13z",
  "M8 24C5 3 35 3 32 24l-3-4c-1-2-2-5-5-7-3 3-8 4-12 4z",
  "M10 21c-1-7 2-12 10-12s11 5 10 12l-3-7H13z",
];
const INK = { fill: "none", stroke: "#2b2118", "stroke-width": 1.6, "stroke-linecap": "round" };

const GLASSES =
  "M12.5 20.6a3.3 3.3 0 106.6 0 3.3 3.3 0 10-6.6 0M20.9 20.6a3.3 3.3 0 106.6 0 3.3 3.3 0 10-6.6 0M19 20h2";
const BEARD = "M10.6 22c0 15 18.8 15 18.8 0l-3 3c-3-2.5-9.8-2.5-12.8 0z";
const BEARDED_STYLES = [0, 3, 5];

/** There are four rows of six: plain, with glasses, with a beard or earrings, and with a hat. @param {number} face */
function person(face) {
  const [style, row] = [face % 6, Math.floor(face / 6)];
  const [skin, hair] = [SKINS[(style + row) % 6], HAIR[(style + 2 * row) % 6]];
  const hasBeard = row === 2 && BEARDED_STYLES.includes(style);
  const hasEarrings = row === 2 && !hasBeard;
  return [
    svg("path", { d: "M6 40c1-9 27-9 28 0z", fill: "#fffaf0" }),
    svg("ellipse", { cx: 20, cy: 21, rx: 9.5, ry: 10.5, fill: skin }),
    svg("path", { d: HAIRSTYLES[style], fill: hair }),
    hasBeard && svg("path", { d: BEARD, fill: hair }),
    hasBeard && svg("ellipse", { cx: 20, cy: 26.5, rx: 4.6, ry: 2.4, fill: skin }),
    hasEarrings && [10.5, 29.5].map((cx) => svg("circle", { cx, cy: 26, r: 2.2, fill: "#c4161c" })),
    svg("path", { d: "M16 20v1.2M24 20v1.2M16.5 25.5q3.5 3 7 0", ...INK }),
    row === 1 && svg("path", { d: GLASSES, ...INK, "stroke-width": 1.1 }),
    row === 3 && svg("path", { d: "M5 16v-3h6c0-12 18-12 18 0h6v3z", fill: HATS[style] }),
  ];
}

function robot() {
  return [
    svg("path", { d: "M20 12V6M7 19v6M33 19v6", ...INK, "stroke-width": 2.4 }),
    svg("circle", { cx: 20, cy: 6, r: 2.2, fill: "#c4161c" }),
    svg("rect", { x: 9, y: 12, width: 22, height: 20, rx: 5, ...INK, fill: "#e9edf0" }),
    svg("path", { d: "M15.5 19v2M24.5 19v2", ...INK, "stroke-width": 3.2 }),
    svg("path", { d: "M15.5 26.5q4.5 2 9 0", ...INK }),
  ];
}

/** It is 2em across. @param {number} ground @param {Child} drawing */
function framed(ground, drawing) {
  const colour = svg("path", { d: "M0 0h40v40H0z", fill: GROUNDS[ground % GROUNDS.length] });
  return h("span", { class: "avatar", "aria-hidden": "true" }, svg("svg", { viewBox: "0 0 40 40" }, colour, drawing));
}

/** A player's face, away from any table. @param {number} face */
export const faceOf = (face) => framed(face, person(face % FACES));

/** A bot's face, away from any table. @param {string} kind Such as "bot:level3". */
export const botFace = (kind) => framed(ANIMALS[kind]?.ground ?? 1, ANIMALS[kind]?.draw() ?? robot());

/** A seat's face: its player's, if it has one.
 * @param {{kind?: string, name?: string | null, stand_in?: string | null, face?: number | null}[]} seats @param {number} at */
export function avatar(seats, at) {
  const { kind = "human", stand_in: standIn, face } = seats[at];
  if (ANIMALS[kind]) return framed(at, [ANIMALS[kind].draw(), firstName(seats[at]) && OUTFITS[at](kind)]);
  return framed(at, kind !== "human" || standIn ? robot() : person((face ?? at) % FACES));
}
