/** A match's address: the lobby until the deal, then the game. */

import { Refusal, request } from "../lib/api.js";
import { fill, h, pause } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { showFailure } from "../lib/router.js";
import { keepSeat } from "../lib/storage.js";
import { Connection } from "./connection.js";
import { showLobby } from "./lobby.js";
import { Notices } from "./notices.js";
import { Play } from "./play.js";

/** Take over the seat that a private link carries. Its token is in the fragment, which no server sees.
 * Return what to tell the player, if it does not work. @param {string} id */
async function claimSeat(id) {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!token) return [];
  const told = [];
  try {
    keepSeat(id, (await request("POST", `/api/tables/${id}/token`, undefined, token)).token);
  } catch (error) {
    // If the server could not be asked, the link stays in the address and can be tried again.
    if (!(error instanceof Refusal) || error.reason !== "wrong_token") throw error;
    told.push(t("table.link_used"));
  }
  history.replaceState(null, "", location.pathname);
  return told;
}

/** Tell the server that the deal is before the player's eyes, which starts their timer. @param {Connection} connection */
function acknowledgeDeals(connection) {
  let asked = 0;
  const acknowledge = () => {
    const { you, unready, round } = connection.view;
    if (document.hidden || you === null || !unready?.includes(you) || asked === round) return;
    asked = round;
    connection.send("POST", "/ready", { round }).catch(() => (asked = 0));
  };
  for (const name of ["view", "link", "socket", "pong"]) connection.on(name, acknowledge);
  document.addEventListener("visibilitychange", acknowledge, { signal: connection.signal });
}

/** @type {ScreenFunction} */
export async function matchScreen(root, signal, id) {
  const told = await claimSeat(id);
  const connection = new Connection(id, signal);
  const notices = new Notices(connection);
  const banner = h("div", { class: "banner", role: "alert", hidden: true }, t("table.reconnecting"));
  const stage = h("div", "screen", h("p", { class: "loading", role: "status" }, t("table.loading")));
  const messages = h("div", "messages", banner, notices.element);
  fill(root, messages, stage);
  notices.say(...told);
  let [shown, part] = ["", new AbortController()];
  signal.addEventListener("abort", () => part.abort());

  /** The last seat went to someone else while this visitor was looking at the lobby. */
  async function sayIfTooLate() {
    await connection.settled();
    await pause(0); // Their own answer may be on its way to the lobby's form.
    if (!connection.token) notices.say(t("table.filled"));
  }

  connection.on("link", (isUp) => (banner.hidden = isUp));
  connection.on("unseated", (message) => notices.say(message));
  connection.on("failure", ({ reason, message }) => {
    part.abort();
    showFailure(root, reason === "no_such_table" ? t("table.missing") : message);
  });
  connection.on("view", (/** @type {View} */ view) => {
    const isWaiting = view.status === "waiting";
    const wanted = `${isWaiting ? "lobby" : "game"} ${view.you}`;
    if (wanted !== shown) {
      if (shown === "lobby null" && wanted === "game null") sayIfTooLate();
      if (shown && view.you !== null) notices.say();
      part.abort();
      [shown, part] = [wanted, new AbortController()];
      document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
      root.prepend(messages);
      if (isWaiting) showLobby(stage, connection, part.signal);
      else new Play(stage, connection, { notices, messages }, part.signal);
    }
    notices.draw();
  });
  acknowledgeDeals(connection);
  connection.open();
}
