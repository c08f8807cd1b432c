/** Asking for the player and their matches. */

import { forgetOtherMatches } from "../../lib/storage.js";
import { claimStoredSeats } from "../../transport/claim.js";
import { me } from "../../transport/player.js";
import { tokenTables } from "../../transport/token-tables.js";

/** @typedef {{player: Me | null, tables: MyTable[], problem: string}} Found */

/** It takes one request, unless the browser still has tokens of seats. @returns {Promise<Found>} */
export async function findTables() {
  let problem = "";
  /** @param {Error} error */
  const failed = (error) => {
    problem = error.message;
    return null;
  };
  await claimStoredSeats().catch(failed);
  const [player, byToken] = await Promise.all([me().catch(failed), tokenTables(failed)]);
  /** @type {MyTable[]} */
  const all = [...byToken, ...(player?.tables ?? [])];
  const tables = all.filter((it, at) => all.findIndex(({ id }) => id === it.id) === at);
  if (player && !player.others.length && !problem)
    forgetOtherMatches([...tables, ...player.lost_seats].map((it) => it.id));
  return { player, tables, problem };
}
