/** Creating a match, and going to it. */

import { request } from "../lib/api.js";
import { go } from "../lib/router.js";
import { keepSeat } from "../lib/storage.js";

/** @param {Setup} setup @param {string[]} seats @param {string} name */
export async function createMatch(setup, seats, name) {
  const { id, token } = await request("POST", "/api/tables", { ...setup, seats, name });
  keepSeat(id, token);
  await go(`/t/${id}`);
}
