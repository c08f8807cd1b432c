/** The games' skins, and pieces drawn outside the board. */

import { h } from "../lib/dom.js";
import { letters } from "./letters.js";
import { rami } from "./rami.js";
import { tiles } from "./tiles.js";

/** @type {Record<string, Skin>} */
export const SKINS = { tiles, rami, letters };

/** @param {string | null} name */
export const skinOr = (name) => Object.values(SKINS).find((skin) => skin.name === name) ?? tiles;

/** Pieces in a line, as one picture. @param {Skin} skin @param {string[]} codes @param {string[]} marked */
export function pieceRow(skin, codes, marked = []) {
  const faces = codes.map((code) => {
    const face = skin.draw(code);
    const at = marked.indexOf(skin.loose(code));
    if (at >= 0) marked.splice(at, 1);
    face.classList.toggle("marked", at >= 0);
    return face;
  });
  const label = codes.map(skin.label).join(", ");
  return h(
    "span",
    { class: `pieces pieces-${skin.name}`, role: label ? "img" : null, "aria-label": label || null },
    faces,
  );
}

/** A small table to look at, with the `laid` pieces marked. @param {Skin} skin @param {Melds} melds @param {string[]} laid */
export function miniTable(skin, melds, laid = []) {
  const unmarked = [...laid];
  return h(
    "div",
    "mini-table",
    melds.map((meld) => pieceRow(skin, meld, unmarked)),
  );
}

/** A sentence from the server, with the pieces that it names drawn in it. @param {Skin} skin @param {string} text */
export function withPieces(skin, text) {
  if (!skin.mention) return [text];
  return text.split(skin.mention).map((part, at) => (at % 2 ? pieceRow(skin, part.split(" ")) : part));
}
