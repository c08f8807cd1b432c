/** A physical keyboard. A letter is its own key. Tiles and cards are typed in notation, which the server reads on Enter. */

import { refusalWithPieces } from "../../../games/index.js";
import { Refusal } from "../../../lib/refusal.js";
import { request } from "../../../transport/api.js";
import { RACK } from "./model.js";

const LONGEST_TEXT = 80;

/** @typedef {import("./entry.js").Entry} Entry */

/** @param {Entry} entry @param {string} text */
async function enterText(entry, text) {
  const { skin, model } = entry;
  try {
    /** @type {{table: Melds}} */
    const { table } = await request("POST", "/api/position", {
      game: skin.name,
      rules: model.state.rules,
      table: text,
      rack: "",
    });
    for (const codes of table) if (!(model.awaitsWholeMeld ? entry.addMeld(codes) : entry.put(codes))) return;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    entry.show({ notice: refusalWithPieces(skin, error) });
  }
}

/** Go to the row above (-1) or below (1). The rack is the last. @param {Entry} entry @param {number} way */
function changeRow({ model, hasRack }, way) {
  const rows = [...model.state.table.keys(), ...(hasRack ? [RACK] : [])];
  const row = rows[rows.indexOf(model.spot.row) + way];
  if (row !== undefined) model.moveTo(row);
}

/** @param {Entry} entry @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function actionOf(entry, { key, ctrlKey, metaKey, shiftKey }) {
  const { skin, model } = entry;
  if (ctrlKey || metaKey) {
    const name = key.toLowerCase();
    if (name === "y" || (name === "z" && shiftKey)) return () => model.redo();
    return name === "z" ? () => model.undo() : undefined;
  }
  const letter = skin.typed && (key === skin.joker ? key : skin.typed(key)?.natural);
  if (letter) return () => entry.add(letter);
  return {
    ArrowLeft: () => model.step(-1),
    ArrowRight: () => model.step(1),
    ArrowUp: () => changeRow(entry, -1),
    ArrowDown: () => changeRow(entry, 1),
    Home: () => model.moveTo(model.spot.row, 0),
    End: () => model.moveTo(model.spot.row),
    Backspace: () => model.erase(),
    Delete: () => model.erase(1),
    Enter: () => model.newMeld(),
    Escape: model.selectedCode || entry.rung !== null ? () => model.select(null) : undefined,
  }[key];
}

/** The text after a key, if the key is one that edits it. @param {string} text @param {KeyboardEvent} event */
function textAfter(text, { key, ctrlKey, metaKey }) {
  if (ctrlKey || metaKey) return undefined;
  if (key.length === 1 && (text || key !== " ")) return (text + key).slice(0, LONGEST_TEXT);
  return text ? { Backspace: text.slice(0, -1), Escape: "", Enter: "" }[key] : undefined;
}

/** @param {Entry} entry @param {AbortSignal} signal */
export function listenToKeyboard(entry, signal) {
  // Keys that are pressed while the server reads a text wait for their turn.
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  /** @param {KeyboardEvent} event */
  const listen = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const dialog = target.closest("dialog") ?? [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;
    if (event.altKey || dialog !== entry.rows.closest("dialog") || target.closest("select, textarea")) return;
    const typed = entry.text;
    const text = entry.skin.typed ? undefined : textAfter(typed, event);
    const isPress = event.key === "Enter" && target.closest("button, a");
    const action = text !== undefined || isPress ? undefined : actionOf(entry, event);
    if (text === undefined && !action) return;
    event.preventDefault();
    // Enter must not then press the button that was last clicked.
    if (target.closest("button, a")) target.blur();
    if (text !== undefined) entry.type(text);
    const next = text === "" && event.key === "Enter" ? () => enterText(entry, typed) : action;
    queue = queue.then(() => signal.aborted || next?.());
  };
  addEventListener("keydown", listen, { signal });
}
