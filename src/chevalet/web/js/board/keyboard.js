/** The whole board by keyboard, and words typed onto it. */

import { pieceId } from "./pointer.js";

/** @typedef {import("./moves.js").Moves} Moves */
/** @typedef {import("./render.js").Renderer} Renderer */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Left and right go through all the pieces as they are read; up and down go to the nearest on another line.
 * @param {Moves} moves @param {number} id @param {[number, number]} direction */
function neighbour({ geometry, state: { draft, rack } }, id, [dx, dy]) {
  const spots = [...geometry.spots].map(([other, { x, y }]) => {
    const line = draft.rowOf(other) ? y : geometry.rack.y + 50 * Math.floor(rack.slots.indexOf(other) / rack.columns);
    return { id: other, x, y: line };
  });
  spots.sort((a, b) => a.y - b.y || a.x - b.x);
  const at = spots.findIndex((spot) => spot.id === id);
  if (dx) return spots[(at + dx + spots.length) % spots.length].id;
  /** @param {Point} spot */
  const distance = ({ x, y }) => Math.abs(y - spots[at].y) * 1000 + Math.abs(x - spots[at].x);
  return spots.filter((spot) => (spot.y - spots[at].y) * dy > 0).sort((a, b) => distance(a) - distance(b))[0]?.id ?? id;
}

/** @param {Moves} moves @param {Renderer} renderer @param {number} id @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
function onPiece(moves, renderer, id, { key, shiftKey }) {
  const { rack, draft } = moves.state;
  const row = draft.rowOf(id);
  if (key in ARROWS && shiftKey && !row) {
    const slot = rack.slots.indexOf(id) + ARROWS[key][0] + ARROWS[key][1] * rack.columns;
    if (slot >= 0 && slot < rack.slots.length) moves.drop([id], { kind: "rack", slot });
  } else if (key in ARROWS) {
    renderer.focus(neighbour(moves, id, ARROWS[key]));
  } else if (key === "Enter" && row && moves.state.selection.length && !moves.state.selection.includes(id)) {
    const index = row.pieces.findIndex((piece) => piece.id === id) + (shiftKey ? 0 : 1);
    moves.drop(moves.state.selection, { kind: "row", key: row.key, index });
  } else if (key === "Enter" || key === " ") {
    moves.toggle(id);
  } else if ((key === "Delete" || key === "Backspace") && row) {
    moves.drop([id], { kind: "rack" });
  } else {
    return false;
  }
  return true;
}

/** @param {Moves} moves @param {Renderer} renderer @param {AbortSignal} signal */
export function listenToKeyboard(moves, renderer, signal) {
  /** The row that typed letters go to. @type {number | undefined} */
  let word;

  /** @param {{natural: string, joker: string}} letter */
  function type({ natural, joker }) {
    const { held, rows } = moves.state.draft;
    const piece = held.find((it) => it.code === natural) ?? held.find((it) => it.code === moves.state.skin.joker);
    if (!piece) return;
    const row = moves.state.draft.rowOf(moves.state.selection[0]) ?? rows.find((it) => it.key === word);
    const laid = { id: piece.id, code: piece.code === natural ? natural : joker };
    word = moves.lay([laid], row ? { kind: "row", key: row.key, index: row.pieces.length } : { kind: "felt" });
  }

  /** @param {KeyboardEvent} event @returns {boolean} */
  function handle(event) {
    const { key } = event;
    const id = pieceId(event.target);
    const letter = moves.state.editable && moves.state.skin.typed?.(key);
    const isTyping = moves.state.draft.rows.some((row) => row.key === word) && moves.state.draft.changed;
    if (!isTyping) word = undefined;
    if (event.ctrlKey || event.metaKey) {
      if (key === "z") moves.undo();
      else if (key === "Enter") moves.effects.submit();
      return key === "z" || key === "Enter";
    }
    if (event.altKey) return false;
    if (letter) type(letter);
    else if (key === "Backspace" && isTyping) moves.undo();
    else if (key === " " && isTyping) word = undefined;
    else if (key === "Enter" && isTyping && event.target === document.body) moves.effects.submit();
    else if (key === "Escape") moves.select([]);
    else if (key === "+" || key === "Insert") moves.drop(moves.state.selection, { kind: "felt" });
    else return id !== null && onPiece(moves, renderer, id, event);
    return true;
  }

  addEventListener(
    "keydown",
    (event) => {
      const isElsewhere = /** @type {Element} */ (event.target).closest?.("dialog, input, select, textarea");
      if (!isElsewhere && !moves.state.busy && handle(event)) event.preventDefault();
    },
    { signal },
  );
  // Screen readers press buttons with a click that no pointer made.
  renderer.element.addEventListener(
    "click",
    (event) => {
      const id = pieceId(event.target);
      if (event.detail || moves.state.busy) return;
      if (id !== null) onPiece(moves, renderer, id, new KeyboardEvent("keydown", { key: "Enter" }));
      else if (renderer.freeSpot.contains(/** @type {Node} */ (event.target)))
        moves.drop(moves.state.selection, { kind: "felt" });
    },
    { signal },
  );
  // Firefox clicks a button when the space bar is released, even if its press was handled.
  renderer.pieces.addEventListener("keyup", (event) => event.preventDefault(), { signal });
}
