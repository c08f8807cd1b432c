/** A match's address: the lobby until the deal, then the game. */

import { request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { showFailure } from "../lib/router.js";
import { keepSeat } from "../lib/storage.js";
import { toast } from "../lib/widgets.js";
import { Connection } from "./connection.js";
import { showLobby } from "./lobby.js";
import { Play } from "./play.js";

/** Take over the seat that a private link carries. Its token is in the fragment, which no server sees.
 * @param {string} id */
async function claimSeat(id) {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  try {
    keepSeat(id, (await request("POST", `/api/tables/${id}/token`, undefined, token)).token);
  } catch {
    toast(t("table.link_used"));
  }
}

/** @type {ScreenFunction} */
export async function matchScreen(root, signal, id) {
  await claimSeat(id);
  const connection = new Connection(id, signal);
  const banner = h("div", { class: "banner", role: "alert", hidden: true }, t("table.reconnecting"));
  const stage = h("div", "screen");
  root.append(banner, stage);
  let [shown, part] = ["", new AbortController()];
  /** @type {number | null} */
  let seat = null;
  signal.addEventListener("abort", () => part.abort());
  connection.on("link", (isUp) => (banner.hidden = isUp));
  connection.on("failure", () => showFailure(root, t("table.missing")));
  connection.on("view", (/** @type {View} */ view) => {
    if (seat !== null && view.you === null) toast(t("table.seat_gone"));
    seat = view.you;
    const wanted = `${view.status === "waiting"} ${view.you}`;
    if (wanted === shown) return;
    part.abort();
    [shown, part] = [wanted, new AbortController()];
    if (view.status === "waiting") showLobby(stage, connection, part.signal);
    else new Play(stage, connection, part.signal);
  });
  connection.open();
}
