/** A board as plain data: the rack's order and gaps, the melds' places, and a half-made turn. */

import { claim } from "../games/identity.js";

/** @typedef {import("./state.js").BoardState} BoardState */

/** @param {BoardState} state @returns {SavedBoard} */
export function snapshot({ rack, draft, places }) {
  const slots = rack.slots.map((it) => draft.hand.find((piece) => piece.id === it)?.code ?? null);
  return { columns: rack.columns, slots, melds: draft.melds, places: draft.rows.map((row) => places.get(row.key)) };
}

/** @param {BoardState} state @param {SavedBoard} saved @param {boolean} withDraft */
export function restore({ rack, draft, skin, places, editable }, saved, withDraft) {
  const pool = [...draft.hand];
  rack.columns = saved.columns;
  rack.slots = saved.slots.map((code) => (code && claim(skin, pool, code)?.id) || null);
  if (withDraft && editable && saved.melds.join("|") !== draft.melds.join("|")) draft.adopt(saved.melds);
  draft.rows.forEach((row, at) => saved.places[at] && places.set(row.key, saved.places[at]));
}
