/** The whole board by keyboard, and words typed onto it. */

import { pieceId } from "./pointer.js";

/** @typedef {import("./board.js").Board} Board */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Left and right go through all the pieces as they are read; up and down go to the nearest on another line.
 * @param {Board} board @param {number} id @param {[number, number]} direction */
function neighbour({ geometry, draft, rack }, id, [dx, dy]) {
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

/** @param {Board} board @param {number} id @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
function onPiece(board, id, { key, shiftKey }) {
  const { rack, draft } = board;
  const row = draft.rowOf(id);
  if (key in ARROWS && shiftKey && !row) {
    const slot = rack.slots.indexOf(id) + ARROWS[key][0] + ARROWS[key][1] * rack.columns;
    if (slot >= 0 && slot < rack.slots.length) board.drop([id], { kind: "rack", slot });
  } else if (key in ARROWS) {
    board.renderer.focus(neighbour(board, id, ARROWS[key]));
  } else if (key === "Enter" && row && board.selection.length && !board.selection.includes(id)) {
    const index = row.pieces.findIndex((piece) => piece.id === id) + (shiftKey ? 0 : 1);
    board.drop(board.selection, { kind: "row", key: row.key, index });
  } else if (key === "Enter" || key === " ") {
    board.toggle(id);
  } else if ((key === "Delete" || key === "Backspace") && row) {
    board.drop([id], { kind: "rack" });
  } else {
    return false;
  }
  return true;
}

/** @param {Board} board @param {AbortSignal} signal */
export function listenToKeyboard(board, signal) {
  /** The row that typed letters go to. @type {number | undefined} */
  let word;

  /** @param {{natural: string, joker: string}} letter */
  function type({ natural, joker }) {
    const { held, rows } = board.draft;
    const piece = held.find((it) => it.code === natural) ?? held.find((it) => it.code === board.skin.joker);
    if (!piece) return;
    const row = board.draft.rowOf(board.selection[0]) ?? rows.find((it) => it.key === word);
    const laid = { id: piece.id, code: piece.code === natural ? natural : joker };
    word = board.lay([laid], row ? { kind: "row", key: row.key, index: row.pieces.length } : { kind: "felt" });
  }

  /** @param {KeyboardEvent} event @returns {boolean} */
  function handle(event) {
    const { key } = event;
    const id = pieceId(event.target);
    const letter = board.editable && board.skin.typed?.(key);
    const isTyping = board.draft.rows.some((row) => row.key === word) && board.draft.changed;
    if (!isTyping) word = undefined;
    if (event.ctrlKey || event.metaKey) {
      if (key === "z") board.undo();
      else if (key === "Enter") board.submit();
      return key === "z" || key === "Enter";
    }
    if (event.altKey) return false;
    if (letter) type(letter);
    else if (key === "Backspace" && isTyping) board.undo();
    else if (key === " " && isTyping) word = undefined;
    else if (key === "Enter" && isTyping && event.target === document.body) board.submit();
    else if (key === "Escape") board.select([]);
    else if (key === "+" || key === "Insert") board.drop(board.selection, { kind: "felt" });
    else return id !== null && onPiece(board, id, event);
    return true;
  }

  addEventListener(
    "keydown",
    (event) => {
      const isElsewhere = /** @type {Element} */ (event.target).closest?.("dialog, input, select, textarea");
      if (!isElsewhere && !board.busy && handle(event)) event.preventDefault();
    },
    { signal },
  );
  // Screen readers press buttons with a click that no pointer made.
  board.element.addEventListener(
    "click",
    (event) => {
      const id = pieceId(event.target);
      if (event.detail || board.busy) return;
      if (id !== null) onPiece(board, id, new KeyboardEvent("keydown", { key: "Enter" }));
      else if (board.renderer.freeSpot.contains(/** @type {Node} */ (event.target)))
        board.drop(board.selection, { kind: "felt" });
    },
    { signal },
  );
  // Firefox clicks a button when the space bar is released, even if its press was handled.
  board.renderer.pieces.addEventListener("keyup", (event) => event.preventDefault(), { signal });
}
