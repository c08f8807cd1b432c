/** The games' skins, and pieces drawn outside the board. */

import { h } from "../lib/dom.js";
import { unbroken } from "../lib/i18n.js";
import { matchRows } from "./identity.js";
import { letters } from "./letters.js";
import { withPieces } from "./mentions.js";
import { rami } from "./rami.js";
import { tiles } from "./tiles.js";

// The refusals that name pieces. Any other is about spelling or the like, and is shown as it is.
const ABOUT_PIECES = ["too_many_copies", "invalid_table", "taken_not_in_rack", "bad_record"];

/** @type {Record<string, Skin>} */
export const SKINS = { tiles, rami, letters };

/** @param {string | null} name */
export const skinOr = (name) => Object.values(SKINS).find((skin) => skin.name === name) ?? tiles;

/** Pieces in a line, as one picture. @param {Skin} skin @param {string[]} codes @param {boolean[]} marked */
export function pieceRow(skin, codes, marked = []) {
  const faces = codes.map((code, at) => {
    const face = skin.draw(code);
    face.classList.toggle("marked", Boolean(marked[at]));
    return face;
  });
  const label = codes.map(skin.label).join(", ");
  return h(
    "span",
    { class: `pieces pieces-${skin.name}`, role: label ? "img" : null, "aria-label": label || null },
    faces,
  );
}

/** A small table to look at, with its new pieces marked. @param {Skin} skin @param {Melds} melds @param {Melds} before */
export function miniTable(skin, melds, before = melds) {
  const old = matchRows(skin, before, [], []).rows;
  const known = new Set(old.flatMap((row) => row.pieces.map((piece) => piece.id)));
  const marks = matchRows(skin, melds, old, []).rows.map((row) => row.pieces.map((piece) => !known.has(piece.id)));
  return h(
    "div",
    "mini-table",
    melds.map((meld, at) => pieceRow(skin, meld, marks[at])),
  );
}

/** Why a position or a record was refused. @param {Skin} skin @param {Error & {reason?: string}} error */
export function refusalWithPieces(skin, { reason = "", message }) {
  return ABOUT_PIECES.includes(reason) ? withPieces(skin, message) : [unbroken(message)];
}
