/** Pieces drawn in a sentence. */

import { h } from "../lib/dom.js";
import { unbroken } from "../lib/i18n.js";
import { shorten } from "./shorten.js";

/** Pieces to stand in a sentence, as large as its text. @param {Skin} skin @param {string[]} codes */
function mention(skin, codes, isBrief = false) {
  const label = codes.map(skin.label).join(", ");
  const shown = shorten(codes, skin.sorts.runs, isBrief).map((code) => (code ? skin.index(code) : "…"));
  return h("span", { class: "mention", role: "img", "aria-label": label, title: label }, shown);
}

/** As `mention`, for a sentence that lacks room. @param {Skin} skin @param {string[]} codes */
export const briefMention = (skin, codes) => mention(skin, codes, true);

/** A sentence with the pieces that it names drawn in it. It must hold no text of a player's, such as a name.
 * @param {Skin} skin @param {string} text @param {typeof briefMention} draw */
export function withPieces(skin, text, draw = mention) {
  return unbroken(text)
    .split(skin.mention)
    .map((part, at) => (at % 2 ? draw(skin, part.split(" ")) : part));
}
