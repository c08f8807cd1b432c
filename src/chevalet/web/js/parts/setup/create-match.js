/** Creating a match, and going to it. One against bots alone is what "Play now" deals from then on. */

import { go, prepare } from "../../lib/router.js";
import { keepSeat } from "../../lib/storage.js";
import { postOnce } from "../../transport/once.js";
import { nameAt, playerIfPossible } from "../../transport/player.js";
import { rememberBots, rememberSoloSetup } from "./solo-table.js";

/**
 * @param {Setup & {table_name?: string, circle?: string, manual_start?: boolean, neighbours?: (string | null)[]}} setup
 * @param {string[]} seats
 * @param {string | undefined} name
 * @param {AbortSignal} signal Of the screen. A player who has left it finds the match on the home page.
 */
export async function createMatch(setup, seats, name, signal) {
  if (!setup.circle && !seats.includes("human", 1)) {
    rememberBots(setup.game, seats.slice(1));
    rememberSoloSetup(setup);
  }
  const isShared = Boolean(setup.neighbours?.length);
  const hasLobby = seats.includes("human", 1) && !isShared;
  const prepared = Promise.all(["match", hasLobby ? "match/lobby" : "match/play"].map(prepare));
  // Whoever has the first seat of a shared screen need not be its player, whose name stays as it is.
  const player = await playerIfPossible(isShared ? undefined : name);
  const { id, token } = await postOnce("create", "/api/tables", {
    ...setup,
    seats,
    name: player && !isShared ? nameAt(0) : name,
  });
  if (!player) keepSeat(id, token);
  await prepared;
  if (!signal.aborted) await go(`/t/${id}`);
}
