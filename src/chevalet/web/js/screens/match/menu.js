/** A match's menu: reactions, seats, links and preferences. */

import { isOnDevice } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadLater } from "../../lib/later.js";
import { go } from "../../lib/router.js";
import { button, confirmed, dialog } from "../../lib/widgets.js";
import { confirmLeaving, leaveMatch } from "../../parts/leave-match.js";
import { avatar } from "../../parts/people/avatar.js";
import { briefName, presenceDot, seatName } from "../../parts/people/names.js";
import { preferences } from "../../parts/preferences.js";
import { whatCounts } from "../../parts/what-counts.js";
import { linkBack } from "./belonging.js";
import { setPaused } from "./pausing.js";
import { reactionButtons } from "./reacting.js";

/** @typedef {import("../../transport/connection.js").Connection} Connection */
/** @typedef {(label: string, action: () => unknown) => HTMLElement} Entry Makes a button that closes the menu. */

/** @returns {Promise<typeof import("./links.js")>} */
const links = () => loadLater("screens/match/links.js");

/** @param {Connection} connection */
async function leave(connection) {
  const { id, you, host, setup } = connection.view;
  if (!(await confirmLeaving({ ...connection.view, together: setup.together }, connection.signal))) return;
  await leaveMatch({ id, you: setup.together ? host : you });
  await go("/");
}

/** @param {Connection} connection @param {number} at */
async function remove(connection, at) {
  const { view, signal } = connection;
  const name = seatName(view.seats, at);
  /** @type {typeof import("../../parts/setup/level-choice.js")} */
  const { chooseLevel } = await loadLater("parts/setup/level-choice.js");
  const kind = await chooseLevel(t("cast.instead", { name: briefName(view.seats, at) }), view.game, { signal });
  const isMeant = kind && (await confirmed(t("menu.remove"), t("menu.confirm_remove", { name }), t("menu.remove")));
  if (isMeant) await connection.send("PUT", `/seats/${at}`, { kind });
}

/** @param {Connection} connection @param {number} at @param {Entry} entry */
function person(connection, at, entry) {
  const { view, present } = connection;
  const [seat, name] = [view.seats[at], seatName(view.seats, at)];
  const isInPlay = seat.kind === "human" && view.status !== "finished";
  const handOver = () => connection.send("PUT", `/seats/${at}/stand-in`, { active: true });
  const buttons = [
    isInPlay && view.may.hand_over.includes(at) && entry(t("menu.stand_in"), handOver),
    isInPlay && view.may.replace.includes(at) && entry(t("menu.remove"), () => remove(connection, at)),
    at !== view.you &&
      view.may.relink.includes(at) &&
      entry(t("menu.relink"), async () => (await links()).relink(connection, at)),
  ];
  const who = h(
    "p",
    "",
    avatar(view.seats, at),
    h("bdi", "", name),
    !view.setup.together && presenceDot(seat, present.includes(at)),
  );
  return h("li", "", who, buttons.some(Boolean) && h("div", "actions", buttons));
}

/** @param {Connection} connection @param {() => unknown} showScores */
export function showMenu(connection, showScores) {
  const { view } = connection;
  const isSeated = view.you !== null;
  /** @type {Entry} */
  const entry = (label, action) =>
    button(label, () => {
      box.close();
      return action();
    });
  const box = dialog(
    t(view.target ? "menu.title_to_target" : "menu.title", view),
    view.name && h("p", "table-name", h("bdi", "", view.name)),
    reactionButtons(connection, () => box.close()),
    h(
      "div",
      "actions",
      view.may.pause && entry(t("pause.pause"), () => setPaused(connection, true)),
      view.may.resume && entry(t("pause.resume"), () => setPaused(connection, false)),
      view.last_result && entry(t("table.scores"), showScores),
      h("a", { class: "button", href: "/" }, t("app.home")),
      linkBack(view),
    ),
    preferences(),
    h("h3", "", t("menu.players")),
    h(
      "ul",
      "people",
      view.seats.map((_, at) => person(connection, at, entry)),
    ),
    h(
      "div",
      "actions",
      !isOnDevice && entry(t("menu.watch"), async () => (await links()).showWatchingLink(connection)),
      !isOnDevice &&
        isSeated &&
        !view.setup.together &&
        entry(t("menu.move"), async () => (await links()).showPrivateLink(connection)),
      view.may.leave && entry(t(view.setup.together ? "leaving.end" : "menu.leave"), () => leave(connection)),
    ),
    isSeated && whatCounts(view),
    h(
      "details",
      "",
      h("summary", "", t("menu.fair_deal")),
      h("small", "digest", t("menu.seed_hash", { hash: view.seed_hash })),
    ),
  );
}
