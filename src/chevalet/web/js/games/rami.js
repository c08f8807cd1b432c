/** Playing cards, with a large index in the strip that stays visible when they overlap. */

import { h, svg } from "../lib/dom.js";
import { hasSentence, t } from "../lib/i18n.js";
import { MeldReader } from "./melds.js";
import { jester, jokerIndex, mentions, numbered } from "./numbered.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = "SHCD"; // As a hand is sorted, with the colours in turn.
const SIGNS = "♠♥♣♦";
const VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10];
const MELDS = {
  ladders: [..."SHDC"].map((suit) => [...RANKS, "A"].map((rank) => rank + suit)),
  values: [1, ...VALUES, 11],
  groupValues: [11, ...VALUES],
  joker: "JK",
  naturals: 2,
};
/** @type {Record<string, string>} Each is centred on the origin, 20 across. */
const PIPS = {
  S: "M0-10C4-4 9-2 9 3c0 4-6 6-8 1l2 6h-6l2-6c-2 5-8 3-8-1 0-5 5-7 9-13z",
  H: "M0 10C-4 4-9 1-9-4c0-6 8-7 9-1 1-6 9-5 9 1 0 5-5 8-9 14z",
  D: "M0-10Q3-4 8 0 3 4 0 10-3 4-8 0-3-4 0-10z",
  C: "M-2-1a4.6 4.6 0 1 1 4 0 4.6 4.6 0 1 1-1 5l2 6h-6l2-6a4.6 4.6 0 1 1-1-5z",
};
/** For 2 to 10: the heights of the pairs of pips, and of those in the middle, from 0 to 6. */
const PATTERNS = [
  ["", "06"],
  ["", "036"],
  ["06", ""],
  ["06", "3"],
  ["036", ""],
  ["036", "1"],
  ["036", "15"],
  ["0246", "3"],
  ["0246", "15"],
];
/** @type {Record<string, string>} */
const HEADDRESS = {
  J: "M33 27q1-9 10-8l7-6-2 8q3 2 1 6z",
  Q: "M34 26l-1-8 4 3 4-6 4 6 4-3-1 8z",
  K: "M33 26V14l4 5 4-7 4 7 4-5v12z",
};

/** @param {string} code */
const parts = (code) => [code.slice(0, -1), code.slice(-1)];
/** @param {string} rank */
const shown = (rank) => (hasSentence(`piece.index_${rank}`) ? t(`piece.index_${rank}`) : rank);

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
function pip(suit, x, y, scale, flipped = false) {
  return svg("path", { d: PIPS[suit], transform: `translate(${x} ${y}) scale(${scale} ${flipped ? -scale : scale})` });
}

/** @param {string} rank @param {string} suit */
function index(rank, suit) {
  const squeeze = rank === "10" ? { textLength: 25, lengthAdjust: "spacingAndGlyphs" } : {};
  return [svg("text", { x: 15, y: 26, ...squeeze }, shown(rank)), pip(suit, 15, 42, 1)];
}

/** @param {string} rank @param {string} suit */
function picture(rank, suit) {
  if (rank === "A") return pip(suit, 39, 60, 1.6);
  if (rank in HEADDRESS) {
    return svg(
      "g",
      { transform: "translate(2 0)" },
      svg("rect", { x: 28, y: 7, width: 26, height: 70, rx: 2, fill: "#fdf1cf", stroke: "#c9a24a" }),
      svg("path", { d: rank === "Q" ? "M34 25h14l3 20H31z" : "M34 25h14l1 12H33z", fill: "#8a5a22" }),
      svg("path", { d: "M29 76V52q3-9 12-9t12 9v24z" }),
      svg("ellipse", { cx: 41, cy: 33, rx: 6, ry: 8, fill: "#f7d9b5" }),
      rank === "K" && svg("path", { d: "M35 36q6 3 12 0l-6 13z", fill: "#d9d4c8" }),
      svg("path", { d: "M38 31h1.5v1.5H38zM42.5 31H44v1.5h-1.5z", fill: "#333" }),
      svg("path", { d: `${HEADDRESS[rank]}M39 50h4v26h-4zM29 60h24v3H29z`, fill: "#e0a91e" }),
    );
  }
  const [pairs, middles] = PATTERNS[Number(rank) - 2];
  /** @param {string} heights @param {number} x */
  const column = (heights, x) => [...heights].map(Number).map((at) => pip(suit, x, 15 + at * 9.5, 0.52, at > 3));
  return [column(pairs, 35), column(pairs, 51), column(middles, 43)];
}

/** @param {number} x @param {number} y */
const star = (x, y) => svg("path", { d: `M${x} ${y - 10}l6 18-15-11h18l-15 11z` });

/** @param {string[]} faces */
function jokerPicture(faces) {
  const figure = svg("g", { transform: "translate(24 46) scale(1.4)" }, jester());
  if (!faces.length) return [svg("g", { transform: "translate(3 6)" }, jester()), star(15, 43), figure];
  const [rank] = parts(faces[0]);
  const suits = faces.map((face) => parts(face)[1]).slice(0, 2);
  return [
    svg("text", { x: 15, y: 24, class: "stands" }, shown(rank)),
    suits.map((suit, at) =>
      svg("g", { class: `suit-${suit}` }, pip(suit, 15 + (at - (suits.length - 1) / 2) * 13, 37, 0.75)),
    ),
    svg("g", { transform: "translate(3 53)" }, jester()),
    star(43, 43),
  ];
}

/** @type {Skin} */
export const rami = {
  name: "rami",
  height: 1.4,
  pitch: 0.52,
  joker: "JK",
  widest: 76,
  zoom: 1.15,
  piles: true,
  fan: true,
  fixedMelds: true,
  ownedMelds: true,
  reader: (rules) => new MeldReader(rules.jokers_per_meld === "one" ? { ...MELDS, mostJokers: 1 } : MELDS),
  sample: ["JH", "QH", "KH"],
  mention: mentions("JK|(?:10|[2-9AJQK])[SHDC]"),
  ...numbered((code) => (code === "JK" ? null : [SUITS.indexOf(parts(code)[1]), RANKS.indexOf(parts(code)[0]) + 1])),

  index(code) {
    if (code === "JK") return jokerIndex();
    const [rank, suit] = parts(code);
    return h("span", `index suit-${suit}`, shown(rank), svg("svg", { viewBox: "-10 -10 20 20" }, pip(suit, 0, 0, 1)));
  },

  written: (code) => (code === "JK" ? code : shown(parts(code)[0]) + SIGNS[SUITS.indexOf(parts(code)[1])]),

  back: () => h("span", "face card back"),

  draw(code, faces = []) {
    const [rank, suit] = parts(code);
    const art = code === "JK" ? jokerPicture(faces) : [index(rank, suit), picture(rank, suit)];
    return h(
      "span",
      `face card ${code === "JK" ? "joker" : `suit-${suit}`}`,
      svg("svg", { viewBox: "0 0 60 84" }, art),
    );
  },

  label(code) {
    if (code === "JK") return t("piece.joker");
    const [rank, suit] = parts(code);
    return t(`piece.card_${suit}`, { rank: hasSentence(`piece.rank_${rank}`) ? t(`piece.rank_${rank}`) : rank });
  },
};
