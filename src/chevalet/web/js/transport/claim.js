/** Making a seat the player's, when this browser has only the seat's token. */

import { keepSeat, recall, seats } from "../lib/storage.js";
import { request } from "./api.js";
import { playerIfPossible } from "./player.js";

/** Afterwards the token is dead. Asking again gives the same answer. @param {string} id @param {string} token */
export const claim = (id, token) => request("POST", `/api/tables/${id}/claim`, { token });

/** Give the player the seats whose tokens are stored. A token that cannot be claimed now is kept, and still plays.
 * @param {string[]} ids */
export async function claimStoredSeats(ids = Object.keys(seats())) {
  const stored = ids.filter((id) => seats()[id]);
  if (!stored.length || !(await playerIfPossible(recall("name", "").trim() || undefined))) return;
  for (const id of stored) {
    const token = seats()[id];
    try {
      if (token) await claim(id, token);
    } catch (error) {
      const { reason, isUnsure } = /** @type {import("../lib/refusal.js").Refusal} */ (error);
      if (isUnsure) throw error;
      // Whoever next uses the token learns whether it is dead, and why.
      if (reason !== "no_such_table") continue;
    }
    keepSeat(id, null);
  }
}
