/** The five levels of bot, drawn in a square of 40, and what each wears when it has a twin at the table. */

import { svg } from "../../lib/dom.js";

const [INK, CREAM, PINK, ROSE, BEAK] = ["#2b2118", "#fffaf0", "#f59aa8", "#c2186b", "#f07c1a"];
const PEN = { stroke: INK, "stroke-linecap": "round", "stroke-linejoin": "round" };

/** @param {string} d @param {string} fill */
const patch = (d, fill) => svg("path", { d, fill });
/** @param {string} d @param {string} fill */
const shape = (d, fill) => svg("path", { d, fill, ...PEN, "stroke-width": 0.9 });
/** @param {string} d */
const line = (d, width = 1.1, stroke = INK) => svg("path", { d, fill: "none", ...PEN, stroke, "stroke-width": width });
/** Two discs, each `apart` from the middle. @param {number} apart @param {number} cy @param {number} r @param {string} fill */
const pair = (apart, cy, r, fill, middle = 20) =>
  [middle - apart, middle + apart].map((cx) => svg("circle", { cx, cy, r, fill }));
/** @param {number} apart @param {number} cy */
const eyes = (apart, cy, r = 1.8) => [pair(apart, cy, r, INK), pair(apart, cy - r / 3, r / 3, "#fff", 20 + r / 3)];
/** @param {string} fill */
const shoulders = (fill) => shape("M8 41c0-14 24-14 24 0z", fill);

/** `ground` is the colour behind it, away from any table. @type {Record<string, {ground: number, draw: () => Child}>} */
export const ANIMALS = {
  "bot:level1": {
    ground: 1,
    draw: () => [
      shoulders("#ffe14d"),
      shape("M18 10.5c-4-2-4-6-1-4.5l2 1.5c-1-5 4-5 3 0 4-3 5 1 1 3a12 11.3 0 11-5 0z", "#ffe14d"),
      pair(8, 24.5, 2.2, "#ffab76"),
      eyes(5.2, 20, 2),
      shape("M16.6 24l3.4-2.4 3.4 2.4-3.4 3.8z", BEAK),
      line("M17 24q3 1 6 0", 0.7),
    ],
  },
  "bot:level2": {
    ground: 3,
    draw: () => [
      shoulders(CREAM),
      shape("M14 18C7 1 19-3 19 16zM21 16C21-3 33 1 26 18z", CREAM),
      line("M16 14q-2-4-1.5-8M24 14q2-4 1.5-8", 2, PINK),
      shape("M20 14c7 0 11 6 11 11s-5 8-11 8-11-3-11-8 4-11 11-11z", CREAM),
      pair(7.4, 26, 2, "#fbcfd2"),
      eyes(4.8, 21.6),
      shape("M18.3 27.4v3.2h3.4v-3.2l-1.7-.8z", "#fff"),
      line("M20 25v1.5m-3.6 0q2 2 3.6 0 1.6 2 3.6 0"),
      patch("M17.8 23.6h4.4L20 26z", "#e0607a"),
    ],
  },
  "bot:level3": {
    ground: 0,
    draw: () => [
      shoulders("#9aa5b1"),
      shape("M9 18L8.5 6.5 16 11q4-1 8 0l7.5-4.5L31 18c4 9-3 14-11 14S5 27 9 18z", "#9aa5b1"),
      patch("M10.3 9.5l4 2.5-3.7 3zM29.7 9.5l-4 2.5 3.7 3z", PINK),
      line("M20 11.5v4M17.2 12l.4 2.5M22.8 12l-.4 2.5", 1.3, "#55606e"),
      patch("M20 21c9 5 6 10.5 0 10.5S11 26 20 21z", CREAM),
      pair(5.4, 20.2, 2.8, "#d3f07a"),
      eyes(5.4, 20.2),
      line("M20 25v1.5m-3.4.3q2 2 3.4-.3 1.4 2.3 3.4.3"),
      line("M12 25l-7.5-1M12 27l-6.5 2M28 25l7.5-1M28 27l6.5 2", 0.8),
      patch("M18 23.4h4l-2 2.4z", "#e0607a"),
    ],
  },
  "bot:level4": {
    ground: 3,
    draw: () => [
      shoulders("#ee7623"),
      patch("M14 31h12l-6 10z", CREAM),
      shape("M9 17Q7 10 9.5 4.5L17 11h6l7.5-6.5Q33 10 31 17l4.5 7Q28 28 20 33 12 28 4.5 24z", "#ee7623"),
      patch("M10.4 7.7l4.3 4-4.3 3zM29.6 7.7l-4.3 4 4.3 3z", "#5b2a14"),
      patch("M5.5 23.8Q15 20 20 28q5-8 14.5-4.2Q27 28 20 32.4 13 28 5.5 23.8z", CREAM),
      eyes(5.2, 20),
      line("M12.5 16.4l3.5.4M23.5 16.2q2-1.8 4-.8M20 29.8q3 .4 5-2.4", 1),
      shape("M18.2 26.4h3.6L20 28.4z", INK),
    ],
  },
  "bot:level5": {
    ground: 4,
    draw: () => [
      shoulders("#8a5a36"),
      patch("M13 41c0-12 14-12 14 0z", "#ecd2a4"),
      line("M16 36l1.5 1.5L19 36m2 0l1.5 1.5L24 36", 0.9, "#8a5a36"),
      shape("M9 14Q7 10 8 6.5l7 3q5-1.5 10 0l7-3q1 3.5-1 7.5c5 10 0 18-11 18S4 24 9 14z", "#8a5a36"),
      pair(5.4, 20.5, 6.2, "#ecd2a4"),
      pair(5.4, 20.3, 4, "#fff"),
      pair(5.2, 20.3, 3.1, "#f5b301"),
      eyes(5.2, 20.3, 2.1),
      line("M10.5 13.5q6-1.5 9.5 3 3.5-4.5 9.5-3", 1.4, "#4a2c16"),
      shape("M20 22.5l2.2 2L20 29l-2.2-4.5z", BEAK),
    ],
  },
};

/** The Rabbit's head is lower than the others', and its ears have to show. @param {string} kind @param {Child[]} parts */
const onHead = (kind, ...parts) =>
  svg("g", kind === "bot:level2" ? { transform: "translate(4 7) scale(.8)" } : {}, parts);

/** One for each seat. They differ in shape as well as in colour. @type {((kind: string) => Child)[]} */
export const OUTFITS = [
  // A flower.
  (kind) => onHead(kind, pair(2.6, 9.4, 2.9, ROSE, 27), pair(2.6, 14.6, 2.9, ROSE, 27), pair(0, 12, 2.2, CREAM, 27)),
  // A scarf.
  () => [shape("M9.5 28.5q10.5 6 21 0l1 4q-11.5 7-23 0z", "#d81e25"), shape("M23 33l5-1 2 8h-6z", "#d81e25")],
  // A top hat.
  (kind) =>
    onHead(kind, shape("M14.5 10.5l-1-8h13l-1 8H30v2.5H10v-2.5z", INK), patch("M14 7.5h12l-.4 2.5H14.4z", CREAM)),
  // A bow tie.
  () => [shape("M20 34l-8.5-4v8l17-8v8z", "#1257c9"), pair(0, 34, 2, CREAM)],
  // A beret.
  (kind) => onHead(kind, shape("M10 13C3 4 30 0 30 9q0 3-3 2.5-8-1-14 2.5z", "#0f7a45"), line("M19 4.5l-.5-2", 1.8)),
  // Glasses.
  () =>
    line(
      "M10 20.5a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0M21 20.5a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0M19 20h2M10 20l-2-1M30 20l2-1",
      1.9,
      "#4b1d8f",
    ),
];
