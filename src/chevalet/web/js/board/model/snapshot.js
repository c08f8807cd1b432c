/** A board as plain data: the rack's order and gaps, and a half-made turn with the way back from it. */

import { claim, codesOf, matchRows } from "../../games/identity.js";
import { inAnyOrder } from "./draft.js";

/** @typedef {import("./state.js").BoardState} BoardState */

const MOST_UNDONE = 60;

/** @param {BoardState} state @returns {SavedBoard} */
export function snapshot({ rack, draft, selection }) {
  const { columns, slots } = rack.own;
  /** @param {Felt} felt @returns {SavedFelt} */
  const saved = ({ rows, layout: { places, size, feltWidth } }) => ({
    melds: rows.map((row) => codesOf(row.pieces)),
    places: rows.map((row) => places.get(row.key)),
    laidFrom: rows.map((row) => row.pieces.map(({ id }) => (draft.owns(id) ? slots.indexOf(id) : null))),
    size,
    feltWidth,
  });
  return {
    columns,
    slots: slots.map((id) => draft.hand.find((piece) => piece.id === id)?.code ?? null),
    picked: selection.map((id) => slots.indexOf(id)),
    past: draft.past.slice(1).slice(-MOST_UNDONE).map(saved),
    ...saved(draft),
  };
}

/** @param {BoardState} state @param {SavedBoard} saved @param {boolean} withDraft */
export function restore(state, saved, withDraft) {
  const { rack, draft, skin } = state;
  // If the turn was played meanwhile, of two twins it is the one that was laid or picked that has gone.
  const leaving = [...(saved.laidFrom ?? []).flat(), ...(saved.picked ?? [])];
  const order = [...saved.slots.keys()].sort((a, b) => Number(leaving.includes(a)) - Number(leaving.includes(b)));
  /** @type {(number | null)[]} */
  const slots = saved.slots.map(() => null);
  const pool = [...draft.hand];
  for (const slot of order) slots[slot] = claim(skin, pool, saved.slots[slot] ?? "")?.id ?? null;
  rack.own = { columns: saved.columns, slots };
  // What was drawn since, as on a shared screen, is new to the player.
  if (slots.length) for (const { id } of pool) state.marked.add(id);

  const felts = withDraft && state.editable ? [...(saved.past ?? []), saved] : [];
  const steps = felts.map((felt) => savedRows(state, felt, slots));
  if (!steps.every((rows) => rows !== null)) return;
  steps.forEach((rows, step) => {
    const { places, size, feltWidth = 0 } = felts[step];
    if (steps.length === 1 && inAnyOrder(rows) === inAnyOrder(draft.start)) return;
    draft.become(rows, { places: new Map(), size: size ?? Infinity, feltWidth });
    rows.forEach((row, at) => places[at] && draft.place(row.key, places[at]));
  });
}

/** The rows of a saved turn, or null if they are not made of this table and this rack.
 * @param {BoardState} state @param {SavedFelt} saved @param {(number | null)[]} slots */
function savedRows({ draft, skin }, { melds, laidFrom }, slots) {
  /** @param {number} row @param {number} at */
  const laidId = (row, at) => slots[laidFrom?.[row][at] ?? -1] ?? null;
  const ofTable = melds.map((meld, row) => meld.filter((_, at) => laidId(row, at) === null));
  const { rows, unused } = matchRows(skin, ofTable, draft.start, laidFrom ? [] : [...draft.hand]);
  const whole = rows.map(({ key, pieces }, row) => ({
    key,
    pieces: melds[row].map((code, at) => {
      const id = laidId(row, at);
      return id === null ? /** @type {Piece} */ (pieces.shift()) : { id, code };
    }),
  }));
  const known = [...draft.hand, ...draft.start.flatMap((row) => row.pieces)].map((piece) => piece.id);
  return !unused.length && whole.every((row) => row.pieces.every(({ id }) => known.includes(id))) ? whole : null;
}
