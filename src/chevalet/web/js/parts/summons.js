/** Taking a player to their table when a stage of a tournament starts. */

import { go } from "../lib/router.js";
import { sound } from "../lib/sound.js";
import { recall, remember } from "../lib/storage.js";
import { poll } from "../transport/polling.js";

const KEPT = 20;

/** @param {string} table */
function rememberSummons(table) {
  const others = recall("summoned", /** @type {string[]} */ ([])).filter((it) => it !== table);
  remember("summoned", [...others, table].slice(-KEPT));
}

/** Go to a table, unless this browser has been there: a player may leave it to look at the standings.
 * Return whether it went. @param {string | null} table */
export function summon(table) {
  if (!table || recall("summoned", /** @type {string[]} */ ([])).includes(table)) return false;
  rememberSummons(table);
  sound("turn");
  go(`/t/${table}`);
  return true;
}

/** For the screen of a tournament's table: once it is finished, wait for the player's next table and go there.
 * Call it once the viewer has a seat there.
 * @param {{view: {id: string, status: string}, on(name: string, listener: () => void, signal?: AbortSignal): void}} connection
 * @param {string} tournament @param {AbortSignal} signal */
export function awaitNextTable(connection, tournament, signal) {
  const waiting = new AbortController();
  signal.addEventListener("abort", () => waiting.abort());
  let isWaiting = false;

  /** @param {{status: string, your_table: string | null}} state */
  function answered({ status, your_table: table }) {
    if (status === "finished") waiting.abort();
    else summon(table);
  }

  function waitIfFinished() {
    if (isWaiting || connection.view.status !== "finished") return;
    isWaiting = true;
    poll(`/api/tournaments/${tournament}`, { answered }, waiting.signal);
  }

  rememberSummons(connection.view.id);
  connection.on("view", waitIfFinished, signal);
  waitIfFinished();
}
