/** What tiles and cards have in common: a suit and a number. */

import { h, svg } from "../lib/dom.js";

const LAST = 99;

/**
 * @param {(code: string) => [number, number] | null} read Gives a piece's suit and number; null for a joker.
 * @returns {Pick<Skin, "sorts" | "follows" | "loose" | "scoresRacks">}
 */
export function numbered(read) {
  return {
    sorts: {
      runs: (code) => read(code) ?? [LAST, 0],
      groups: (code) => /** @type {[number, number]} */ (read(code)?.reverse() ?? [LAST, 0]),
    },
    follows(code, next) {
      const [one, two] = [read(code), read(next)];
      return !one || !two || (one[0] === two[0] ? two[1] === (one[1] % 13) + 1 : two[1] === one[1]);
    },
    loose: (code) => code,
    scoresRacks: () => true,
  };
}

/** Match a series of pieces that stands apart in a sentence. @param {string} piece The pattern of one. */
export const mentions = (piece) => new RegExp(`\\b((?:${piece})(?: (?:${piece}))*)(?![\\w’'])`);

export const jokerIndex = () => h("span", "index joker", svg("svg", { viewBox: "0 0 24 24" }, jester()));

/** A jester, in a box of 24. */
export function jester() {
  return svg(
    "g",
    {},
    svg("path", {
      d: "M5 12C5 8 3 7 1.5 8 2 4 8 3 10 9 9 5 10 2 12 1c2 1 3 4 2 8 2-6 8-5 8.5-1C21 7 19 8 19 12z",
      fill: "#7b2fb0",
    }),
    svg("path", { d: "M6 12h12v4a6 6 0 01-12 0z", fill: "#f7d9a8", stroke: "#7b2fb0" }),
    svg("path", {
      d: "M9.5 14.5v.6M14.5 14.5v.6M9 17.5q3 3 6 0",
      fill: "none",
      stroke: "#4a1a6e",
      "stroke-width": 1.2,
      "stroke-linecap": "round",
    }),
    [
      [1.7, 9],
      [12, 1.7],
      [22.3, 9],
    ].map(([cx, cy]) => svg("circle", { cx, cy, r: 1.6, fill: "#e0a010" })),
  );
}
