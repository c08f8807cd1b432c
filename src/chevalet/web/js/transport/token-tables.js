/** The matches at which this browser has only a seat's token, as the server would list them for a player. */

import { keepSeat, seats } from "../lib/storage.js";
import { request } from "./api.js";

/** @param {string} id @param {string} token @returns {Promise<MyTable>} */
async function lookAt(id, token) {
  // To ask for a plain view would tell the server that the player has seen the deal, and start their timer.
  /** @type {View} */
  const view = await request("GET", `/api/tables/${id}?detail=1`, undefined, token);
  const standing = (/** @type {number} */ at) => view.standings.find((it) => it.seat === at) ?? { place: 1, total: 0 };
  return {
    ...view,
    seats: view.seats.map((seat, at) => ({ ...seat, ...standing(at) })),
    together: view.setup.together,
    seat: view.setup.together ? view.host : view.you,
    your_turn: view.status === "playing" && view.turn === view.you,
    created_at: 0,
    finished_at: null,
  };
}

/** The latest come first. A token that leads nowhere is dropped.
 * @param {(error: Error) => unknown} failed Hears of each match that could not be asked for. */
export async function tokenTables(failed) {
  const looks = Object.entries(seats()).map(([id, token]) =>
    lookAt(id, token).catch((error) => {
      if (["wrong_token", "no_such_table"].includes(error.reason)) keepSeat(id, null);
      else failed(error);
    }),
  );
  return (await Promise.all(looks.reverse())).flatMap((it) => it ?? []);
}
