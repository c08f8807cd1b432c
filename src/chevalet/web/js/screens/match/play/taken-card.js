/** Under the rule that a discard is taken only to be laid: the card that the player owes, or else puts back. */

import { t } from "../../../lib/i18n.js";

/** @param {View} view */
export const mayPutBack = (view) => view.taken !== null && view.actions.includes("draw");

/** Whether a draw is what starts or ends this turn, and not the way to put a card back. @param {View} view */
export const mayDraw = (view) => view.actions.includes("draw") && !mayPutBack(view);

/** Whether the card taken has yet to be laid. @param {View} view @param {string[]} held What the draft leaves in hand. */
export function owesTaken(view, held) {
  /** @param {string[]} codes */
  const copies = (codes) => codes.filter((code) => code === view.taken).length;
  return mayPutBack(view) && copies(held) === copies(view.rack);
}

/** @param {Skin} skin @param {View} view */
export function whatIsOwed(skin, { taken, rules, seats, you }) {
  const fields = { card: skin.label(taken ?? ""), needed: rules.opening };
  if (seats[you ?? 0].opened || !(rules.opening || rules.pure_run)) return t("taken.lay", fields);
  if (!rules.opening) return t("taken.open_pure_only", fields);
  return t(rules.pure_run ? "taken.open_pure" : "taken.open", fields);
}
