/** The rack, the table and the piles, in words. */

import { meldName } from "../../../games/meld-names.js";
import { minus } from "../../../games/melds.js";
import { t } from "../../../lib/i18n.js";

/** A sentence that names pieces by their codes, as it should be heard. @param {Skin} skin @param {string} text */
export function inWords(skin, text) {
  const parts = text.split(skin.mention);
  return parts.map((part, at) => (at % 2 ? part.split(" ").map(skin.label).join(", ") : part)).join("");
}

/** What a part of the page says, with the names of its pictures. @param {Node} node @returns {string} */
export function textOf(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  const text = node.getAttribute("aria-label") ?? [...node.childNodes].map(textOf).join("");
  return node.matches("p, button") ? `${text} ` : text;
}

/** Sentences, each with a full stop, at which a voice pauses. @param {(string | false | null | undefined)[]} parts */
export const sentences = (parts) =>
  parts.flatMap((part) => (part ? (/[.!?…]$/.test(part) ? part : `${part}.`) : [])).join(" ");

/** By colour, or by number; letters go from A to Z. @param {Skin} skin @param {string[]} held */
export function readRack(skin, held, byNumber = false) {
  if (!held.length) return t("spoken.rack_empty");
  const sort = (byNumber ? skin.sorts.groups : skin.sorts.runs) ?? skin.sorts.alphabet;
  const sorted = [...held].sort((a, b) => sort(a)[0] - sort(b)[0] || sort(a)[1] - sort(b)[1]);
  const clusters = [...new Set(sorted.map((code) => sort(code)[0]))];
  const pieces = clusters.map((cluster) => sorted.filter((code) => sort(code)[0] === cluster).map(skin.label));
  const count = t(`count.${skin.name}`, { count: held.length });
  return sentences([
    t("spoken.rack", { held: count, pieces: pieces.map((it) => it.join(", ")).join(t("spoken.and_then")) }),
  ]);
}

/** @param {Skin} skin @param {Rules} rules @param {Melds} melds @param {number} at */
const numbered = (skin, rules, melds, at) =>
  t("spoken.meld", { number: at + 1, name: meldName(skin, skin.reader?.(rules), melds[at]) });

/** @param {Skin} skin @param {Rules} rules @param {Melds} melds */
export function readTable(skin, rules, melds) {
  if (!melds.length) return t("spoken.table_empty");
  const count = t("spoken.table", { count: melds.length });
  return sentences([count, ...melds.map((_, at) => numbered(skin, rules, melds, at))]);
}

/** One meld, and then each of its pieces: two words may sound alike.
 * @param {Skin} skin @param {Rules} rules @param {Melds} melds @param {number} at */
export function readMeld(skin, rules, melds, at) {
  if (!melds[at]) return t("typed.no_meld", { number: at + 1, count: melds.length });
  const [name, pieces] = [numbered(skin, rules, melds, at), melds[at].map(skin.label).join(", ")];
  return sentences([name, !name.includes(pieces) && pieces]);
}

/** What a change to the draft has done: the melds that are not as they were, and what is back on the rack.
 * @param {Skin} skin @param {Rules} rules @param {BoardTurn} before @param {BoardTurn} after */
export function readChange(skin, rules, before, { melds, held }) {
  const old = before.melds.map(String);
  const fresh = minus(melds.map(String), old);
  const changed = [...melds.keys()].filter((at) => fresh.includes(`${melds[at]}`) && old[at] !== `${melds[at]}`);
  const hasShifted = melds.some((meld, at) => !changed.includes(at) && old[at] !== `${meld}`);
  const back = minus(held, before.held);
  return sentences([
    ...changed.map((at) => numbered(skin, rules, melds, at)),
    hasShifted && t("spoken.renumbered"),
    back.length > 0 && t("spoken.back", { pieces: back.map(skin.label).join(", ") }),
    t("spoken.left", { held: t(`count.${skin.name}`, { count: held.length }) }),
  ]);
}

/** @param {Skin} skin @param {BoardTurn["piles"]} piles */
export function readPiles(skin, piles) {
  if (!piles) return "";
  const top = piles.top ? t("spoken.discard", { card: skin.label(piles.top) }) : t("spoken.discard_empty");
  return sentences([t("spoken.pool", { held: t(`count.${skin.name}`, { count: piles.stock }) }), skin.piles && top]);
}
