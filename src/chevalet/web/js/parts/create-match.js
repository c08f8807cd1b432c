/** Creating a match, and going to it. */

import { request } from "../lib/api.js";
import { go, prepare } from "../lib/router.js";
import { keepSeat } from "../lib/storage.js";

/**
 * @param {Setup} setup
 * @param {string[]} seats
 * @param {string | undefined} name
 * @param {AbortSignal} signal Of the screen. A player who has left it finds the match under "My tables".
 */
export async function createMatch(setup, seats, name, signal) {
  const created = request("POST", "/api/tables", { ...setup, seats, name });
  const prepared = prepare("/t/new");
  const { id, token } = await created;
  keepSeat(id, token);
  await prepared;
  if (!signal.aborted) await go(`/t/${id}`);
}
