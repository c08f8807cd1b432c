/** Giving up a seat for good. */

import { request } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { keepSeat, seats } from "../lib/storage.js";
import { confirmed } from "../lib/widgets.js";

const ALREADY_OVER = ["wrong_token", "no_such_table", "match_over"];

/** @param {{status: string, rated?: boolean}} view @param {AbortSignal} signal */
export function confirmLeaving(view, signal) {
  const text = t(view.status === "waiting" ? "lobby.leave_waiting" : "lobby.leave_playing");
  const cost = view.rated && view.status !== "waiting" ? ` ${t("seat.leaving_loses")}` : "";
  return confirmed(t("lobby.leave_title"), text + cost, t("lobby.leave"), signal);
}

/** A token is kept until the server has answered, so that a failed try can be made again.
 * @param {{id: string, you: number | null}} view */
export async function leaveMatch({ id, you }) {
  await request("DELETE", `/api/tables/${id}/seats/${you}`, undefined, seats()[id]).catch((error) => {
    if (!ALREADY_OVER.includes(error.reason)) throw error;
  });
  keepSeat(id, null);
}
