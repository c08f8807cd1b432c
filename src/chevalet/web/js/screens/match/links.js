/** The links that the menu gives: for a spectator, for one's own seat, and the host's for somebody who is locked out. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { confirmed, dialog, ifOnlyHere, shareBox } from "../../lib/widgets.js";
import { briefName } from "../../parts/people/names.js";
import { postOnce } from "../../transport/once.js";

/** @typedef {import("../../transport/connection.js").Connection} Connection */

/** @param {Connection} connection @returns {Promise<string>} */
const addressOf = async (connection) => (await connection.send("GET", "/invite")).url;

/** @param {Connection} connection @param {string} title @param {string} help @param {string} url @param {Child} [more] */
function show(connection, title, help, url, more) {
  if (!connection.signal.aborted) dialog(title, h("p", "", help), ifOnlyHere(url), shareBox(url, title), more);
}

/** @param {Connection} connection */
export async function showWatchingLink(connection) {
  show(connection, t("menu.watch"), t("menu.watch_help"), await addressOf(connection));
}

/** A player keeps the seat until the link is opened, so a lost answer costs nothing. @param {Connection} connection */
export async function showPrivateLink(connection) {
  const url = await addressOf(connection);
  const token = connection.token ?? (await connection.send("POST", "/token")).token;
  const better = !connection.token && [
    h("p", "", t("menu.both_devices")),
    h("a", { class: "button", href: "/me#add-device" }, t("player.add_device")),
  ];
  show(connection, t("menu.move"), t("menu.move_help"), `${url}#seat=${token}`, better);
}

/** @param {Connection} connection @param {number} at */
export async function relink(connection, at) {
  const { id, view, signal } = connection;
  const name = briefName(view.seats, at);
  const title = t("menu.relink_title", { name });
  const isAtStake = view.status !== "finished" && view.stakes[at] !== "unrated";
  const help = t("menu.relink_help", { name }) + (isAtStake ? ` ${t("menu.relink_stakes")}` : "");
  if (!(await confirmed(title, help, t("menu.relink_make"), signal))) return;
  const url = await addressOf(connection);
  const { token } = await postOnce(`link.${id}`, `/api/tables/${id}/seats/${at}/link`, undefined, connection.token);
  show(connection, title, t("menu.relink_send", { name }), `${url}#seat=${token}`);
}
