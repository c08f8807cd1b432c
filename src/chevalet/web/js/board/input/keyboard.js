/** The whole board by keyboard, and words typed onto it. */

import { closest, layRackMeld, pieceId, rackMeldIds } from "./pointer.js";

/** @typedef {import("./moves.js").Moves} Moves */
/** @typedef {import("../drawing/render.js").Renderer} Renderer */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Left and right go through all the pieces as they are read; up and down go to the nearest on another line.
 * @param {Moves} moves @param {number} id @param {[number, number]} direction */
function neighbour({ geometry, state: { rack } }, id, [dx, dy]) {
  const spots = [...geometry.spots].map(([other, { x, y, onFelt }]) => {
    const rackLine = Math.floor(rack.slots.indexOf(other) / rack.columns);
    return { id: other, x, y: onFelt ? y : geometry.contentHeight + 50 * rackLine };
  });
  spots.sort((a, b) => a.y - b.y || a.x - b.x);
  const at = spots.findIndex((spot) => spot.id === id);
  if (dx) return spots[(at + dx + spots.length) % spots.length].id;
  /** @param {Point} spot */
  const distance = ({ x, y }) => Math.abs(y - spots[at].y) * 1000 + Math.abs(x - spots[at].x);
  return spots.filter((spot) => (spot.y - spots[at].y) * dy > 0).sort((a, b) => distance(a) - distance(b))[0]?.id ?? id;
}

/** The piece that a key jumps to. Page Down and Page Up go round the melds and the rack; Home and End stay in one.
 * @param {Moves} moves @param {number | null} id @param {string} key */
function jump({ state: { shown, rack, held } }, id, key) {
  const onRack = rack.slots.filter((slot) => held.some((piece) => piece.id === slot));
  const rows = [...shown.rows.map((row) => row.pieces.map((piece) => piece.id)), onRack].filter((row) => row.length);
  const at = rows.findIndex((row) => id !== null && row.includes(id));
  const next = { PageDown: rows[(at + 1) % rows.length], PageUp: rows.at(Math.max(at, 0) - 1), Home: rows[at] }[key];
  return key === "End" ? rows[at]?.at(-1) : next?.[0];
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
    moves.drop(moves.state.selection, { kind: "row", key: row.key, index, over: shiftKey ? undefined : id });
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
  const { state } = moves;
  const { draft, skin } = state;
  /** The row that typed letters go to. @type {number | undefined} */
  let word;
  /** The last key laid or took back a letter, so Enter ends the turn wherever the focus is. */
  let hasJustTyped = false;

  /** @param {{natural: string, joker: string}} letter */
  function type({ natural, joker }) {
    const piece = draft.held.find((it) => it.code === natural) ?? draft.held.find((it) => it.code === skin.joker);
    if (!piece) return;
    const row = draft.rowOf(state.selection[0]) ?? draft.rows.find((it) => it.key === word);
    const laid = { id: piece.id, code: piece.code === natural ? natural : joker };
    word = moves.lay([laid], row ? { kind: "row", key: row.key, index: row.pieces.length } : { kind: "felt" });
  }

  /** In a game of words, Enter ends the turn, unless it has picked pieces to place or a button to press.
   * @param {KeyboardEvent} event */
  function endsTurn({ key, target }) {
    const isOnButton = pieceId(target) === null && closest(target, "button, a");
    const hasOtherUse = state.selection.length || isOnButton;
    return key === "Enter" && skin.typed && draft.changed && (hasJustTyped || !hasOtherUse);
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
  function handle(event) {
    const { key } = event;
    const id = pieceId(event.target);
    const letter = state.mayEdit && skin.typed?.(key);
    const isTyping = draft.rows.some((row) => row.key === word) && draft.changed;
    if (!isTyping) word = undefined;
    if (event.ctrlKey || event.metaKey) {
      if (key === "z") moves.undo();
      else if (key === "Enter" && !event.repeat) moves.effects.submit();
      return key === "z" || key === "Enter";
    }
    if (event.altKey || key === "Shift") return false;
    const [isEnd, next] = [endsTurn(event), jump(moves, id, key)];
    hasJustTyped = Boolean(letter) || (hasJustTyped && ["Backspace", " "].includes(key));
    if (letter) type(letter);
    else if (key === "Backspace" && isTyping) moves.undo();
    else if (key === " " && isTyping) word = undefined;
    else if (isEnd) moves.effects.submit();
    else if (next) renderer.focus(next);
    else if (key === "Escape") moves.select([]);
    else if (key === "+" || key === "Insert") moves.useFreeSpot();
    else return id !== null && onPiece(moves, renderer, id, event);
    return true;
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const isElsewhere = closest(event.target, "dialog, input, select, textarea, .spoken");
    if (!isElsewhere && state.editable) moves.effects.skip();
    if (!isElsewhere && !state.busy && handle(event)) event.preventDefault();
  }

  /** Screen readers press buttons with a click that no pointer made. @param {MouseEvent} event */
  function click({ target, detail }) {
    const id = pieceId(target);
    if (detail || state.busy) return;
    if (id !== null) onPiece(moves, renderer, id, new KeyboardEvent("keydown", { key: "Enter" }));
    else if (closest(target, ".free-spot")) moves.useFreeSpot();
    else layRackMeld(moves, rackMeldIds(target));
  }

  addEventListener("keydown", press, { signal });
  renderer.element.addEventListener("click", click, { signal });
  // Firefox clicks a button when the space bar is released, even if its press was handled.
  renderer.element.addEventListener("keyup", (event) => pieceId(event.target) && event.preventDefault(), { signal });
}
