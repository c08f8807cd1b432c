/** A match's address: the lobby until the deal, then the game. */

import { isOnDevice } from "../../lib/address.js";
import { fill, h, pause } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadLater } from "../../lib/later.js";
import { go, show, showFailure } from "../../lib/router.js";
import { deviceLink } from "../../lib/widgets.js";
import { Connection } from "../../transport/connection.js";
import { Notices } from "./notices.js";
import { arrive } from "./taking-a-seat.js";

const RETRY_MILLISECONDS = 5000;
const LOBBY_FIRST_MILLISECONDS = 2000;

/** @type {Record<string, () => Promise<Record<string, Skin>>>} */
const SKINS = {
  tiles: () => loadLater("games/tiles.js"),
  rami: () => loadLater("games/rami.js"),
  letters: () => loadLater("games/letters.js"),
};

/** Fetch the table, with this game's pieces only, and the curtain only for a shared screen. @param {View} view
 * @returns {Promise<typeof import("./play/screen.js") & typeof import("./curtain/curtain.js") & {skin: Skin}>} */
async function loadGame({ game, setup }) {
  const [skins, { Play }, curtain] = await Promise.all([
    SKINS[game](),
    loadLater("screens/match/play/screen.js"),
    setup.together && loadLater("screens/match/curtain/curtain.js"),
  ]);
  return { Play, Curtain: curtain?.Curtain, skin: skins[game] };
}

/** Tell the server that the deal is before the player's eyes, which starts their timer.
 * @param {Connection} connection @param {AbortSignal} signal */
function acknowledgeDeals(connection, signal) {
  let asked = 0;
  const acknowledge = () => {
    const { you, unready, round } = connection.view;
    if (document.hidden || you === null || !unready?.includes(you) || asked === round) return;
    asked = round;
    connection.send("POST", "/ready", { round }).catch(() => (asked = 0));
  };
  for (const name of ["view", "link", "socket", "pong"]) connection.on(name, acknowledge, signal);
  document.addEventListener("visibilitychange", acknowledge, { signal });
  acknowledge();
}

/** Go to the next table when its stage starts. @param {Connection} connection @param {string} tournament */
async function followTournament(connection, tournament) {
  const { signal } = connection;
  while (!signal.aborted) {
    /** @type {typeof import("../../parts/summons.js") | null} */
    const summons = await loadLater("parts/summons.js").catch(() => null);
    if (summons && !signal.aborted) return summons.awaitNextTable(connection, tournament, signal);
    await pause(RETRY_MILLISECONDS);
  }
}

/** @type {ScreenFunction} */
export async function matchScreen(root, signal, id) {
  const told = await arrive(id, signal);
  const Link = isOnDevice ? (await loadLater("transport/device/socket.js")).DeviceSocket : undefined;
  if (signal.aborted) return;
  const connection = new Connection(id, signal, Link);
  const notices = new Notices(connection);
  const banner = h("div", { class: "banner", role: "alert", hidden: true }, t("app.reconnecting"), deviceLink());
  const loading = h("p", { class: "loading", role: "status" }, t("table.loading"));
  const stage = h("div", "screen", loading);
  const messages = h("div", "messages", banner, notices.element);
  fill(root, messages, stage);
  notices.say(...told);
  let [shown, part] = ["", new AbortController()];
  signal.addEventListener("abort", () => part.abort());

  /** The last seat went to someone else while this visitor was looking at the lobby. */
  async function sayIfTooLate() {
    await connection.settled();
    await pause(0); // Their own answer may be on its way to the lobby's form.
    if (!connection.token && connection.view.you === null) notices.say(t("table.filled"));
  }

  /** @param {AbortSignal} signal @returns {(error: Error) => void} */
  const failed = (signal) => (error) => void (signal.aborted || showFailure(stage, error.message, show));

  /** @param {AbortSignal} signal */
  function attend(signal) {
    const { you, setup, seats } = connection.view;
    if (you === null || setup.together || seats.filter((it) => it.kind === "human").length < 2 || isOnDevice) return;
    import("./attending.js").then((it) => it.attend(connection, messages, signal)).catch(() => {});
  }

  /** The game is most of a match's files. The lobby does without them, and fetches them while its seats fill.
   * @param {AbortSignal} signal */
  async function showLobby(signal) {
    /** @type {typeof import("./lobby/screen.js") | void} */
    const lobby = await loadLater("screens/match/lobby/screen.js").catch(failed(signal));
    if (!lobby || signal.aborted) return;
    lobby.showLobby(stage, connection, signal);
    attend(signal);
    setTimeout(() => loadGame(connection.view).catch(() => {}), LOBBY_FIRST_MILLISECONDS);
  }

  /** @param {AbortSignal} signal */
  async function showGame(signal) {
    const game = await loadGame(connection.view).catch(failed(signal));
    if (!game || signal.aborted) return;
    const { Play, Curtain, skin } = game;
    const curtain = connection.view.curtained ? new Curtain(connection, skin) : null;
    new Play(stage, connection, { notices, messages, skin, curtain }, signal);
    notices.draw();
    acknowledgeDeals(connection, signal);
    attend(signal);
  }

  connection.on("link", (isUp) => (banner.hidden = isUp));
  connection.on("trouble", ({ message }) => Object.assign(banner, { hidden: !message, textContent: message }));
  connection.on("unseated", (message) => notices.say(message));
  connection.on("failure", ({ reason, message }) => {
    part.abort();
    showFailure(root, reason === "no_such_table" ? t("table.missing") : message);
  });
  connection.on("view", (/** @type {View} */ view) => {
    if (view.sheet) return void go(`/pad/${view.sheet}`, true);
    const isWaiting = view.status === "waiting";
    const wanted = `${isWaiting ? "lobby" : "game"} ${view.you}`;
    if (wanted !== shown && view.tournament && view.you !== null) followTournament(connection, view.tournament);
    if (wanted !== shown) {
      // A request that seemed to fail may be what has brought this about.
      document.querySelector(".toast")?.remove();
      if (shown === "lobby null" && wanted === "game null") sayIfTooLate();
      if (shown && view.you !== null) notices.say();
      part.abort();
      [shown, part] = [wanted, new AbortController()];
      document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
      root.prepend(messages);
      fill(stage, loading);
      (isWaiting ? showLobby : showGame)(part.signal);
    }
    notices.draw();
  });
  connection.open();
}
