/** Giving up a seat for good. */

import { isOnDevice } from "../lib/address.js";
import { t } from "../lib/i18n.js";
import { keepSeat, seats } from "../lib/storage.js";
import { confirmed } from "../lib/widgets.js";
import { request } from "../transport/api.js";

const ALREADY_OVER = ["wrong_token", "no_such_table", "match_over"];

/** @param {{status: string, rated?: boolean, together?: boolean}} view @param {AbortSignal} signal */
export function confirmLeaving(view, signal) {
  if (view.together) return confirmed(t("leaving.end_title"), t("leaving.ends"), t("leaving.end"), signal);
  const playing = isOnDevice ? "leaving.ends" : "leaving.playing";
  const text = t(view.status === "waiting" ? "leaving.waiting" : playing);
  const cost = view.rated && view.status !== "waiting" ? ` ${t("leaving.loses")}` : "";
  return confirmed(t("leaving.title"), text + cost, t("leaving.confirm"), signal);
}

/** A token is kept until the server has answered, so that a failed try can be made again.
 * @param {{id: string, you: number | null}} view */
export async function leaveMatch({ id, you }) {
  await request("DELETE", `/api/tables/${id}/seats/${you}`, undefined, seats()[id]).catch((error) => {
    if (!ALREADY_OVER.includes(error.reason)) throw error;
  });
  keepSeat(id, null);
}
