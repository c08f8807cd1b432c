/** Keeps a board across reloads: the rack's order and gaps, the melds' places, and a half-made turn. */

import { recall, remember } from "../lib/storage.js";
import { claim } from "./match.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {{round: number, move: number}} Moment */
/** @typedef {Moment & {columns: number, slots: (string | null)[], melds: Melds, places: (Place | undefined)[]}} Saved */

/** @param {string} id @param {Board} board @param {Moment} moment */
export function saveBoard(id, { rack, draft, geometry }, moment) {
  const slots = rack.slots.map((it) => draft.hand.find((piece) => piece.id === it)?.code ?? null);
  const places = draft.rows.map((row) => geometry.places.get(row.key));
  remember(`board.${id}`, { ...moment, columns: rack.columns, slots, melds: draft.melds, places });
}

/** @param {string} id @param {Board} board @param {Moment} moment @returns {boolean} Whether this round was saved. */
export function restoreBoard(id, board, { round, move }) {
  const saved = recall(`board.${id}`, /** @type {Saved | null} */ (null));
  if (saved?.round !== round) return false;
  const { rack, draft, skin, geometry } = board;
  const pool = [...draft.hand];
  rack.columns = saved.columns;
  rack.slots = saved.slots.map((code) => (code && claim(skin, pool, code)?.id) || null);
  if (saved.move === move && board.editable && saved.melds.join("|") !== draft.melds.join("|")) {
    draft.adopt(saved.melds);
    board.referee.ask();
  }
  draft.rows.forEach((row, at) => saved.places[at] && geometry.places.set(row.key, saved.places[at]));
  return true;
}
