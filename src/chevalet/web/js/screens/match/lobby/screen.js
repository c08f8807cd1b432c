/** Before the deal: the invitation, the seats and the rules. */

import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { go } from "../../../lib/router.js";
import { backLink, confirmed, page } from "../../../lib/widgets.js";
import { holdTaps } from "../../../parts/hold-taps.js";
import { confirmLeaving, leaveMatch } from "../../../parts/leave-match.js";
import { nameField } from "../../../parts/people/name-field.js";
import { whatCounts } from "../../../parts/what-counts.js";
import { workingButton } from "../../../parts/working-button.js";
import { me } from "../../../transport/player.js";
import { wayBack } from "../belonging.js";
import { chatButton } from "../unread.js";
import { showChallenge } from "./challenge.js";
import { invitationPanel } from "./invitation.js";
import { rulesPanel } from "./rules.js";
import { LobbySeats } from "./seats.js";
import { join } from "./sitting-down.js";

/** @typedef {import("../../../transport/connection.js").Connection} Connection */

/** @param {Connection} connection */
function joinForm(connection) {
  const name = nameField();
  me().then(name.refresh, () => {});
  const sitDown = async () => {
    await join(connection, name.value());
    connection.open();
    await connection.send("GET", "");
  };
  const submit = workingButton(t("lobby.join"), t("load.working"), sitDown, {
    type: "submit",
    class: "button primary wide large",
  });
  const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  return h("form", { class: "panel", onsubmit }, name.element, submit);
}

/** @param {Connection} connection @param {AbortSignal} signal */
function leaveButton(connection, signal) {
  const leave = async () => {
    const { view } = connection;
    if (!(await confirmLeaving(view, signal))) return;
    await leaveMatch(view);
    if (!connection.signal.aborted) await go(wayBack(view), true);
  };
  return workingButton(t("leaving.confirm"), t("load.working"), leave, { class: "button wide" });
}

/** @param {Connection} connection @param {AbortSignal} signal */
function startButton(connection, signal) {
  const start = async () => {
    const count = connection.view.seats.filter((it) => it.kind === "human" && !it.name).length;
    const help = t("lobby.start_help", { count });
    if (count && !(await confirmed(t("lobby.start_title"), help, t("lobby.start"), signal))) return;
    await connection.send("POST", "/start", {});
  };
  return workingButton(t("lobby.start"), t("load.dealing"), start, { class: "button primary wide large" });
}

/** @param {HTMLElement} root @param {Connection} connection @param {AbortSignal} signal */
export function showLobby(root, connection, signal) {
  if (connection.view.challenge) return showChallenge(root, connection, signal);
  const isSeated = connection.view.you !== null;
  const seats = new LobbySeats(connection, signal);
  const [start, chat] = [startButton(connection, signal), chatButton(connection, signal, true)];
  const stakes = h("section", "panel");
  const end = h("div", "stack");
  const rules = rulesPanel(connection, signal, () => holdTaps(end));
  fill(end, start, rules, stakes, chat, connection.view.may.leave && leaveButton(connection, signal));
  const moved = () => [seats.element, end].forEach((it) => holdTaps(it));
  const top = isSeated ? invitationPanel(connection, signal, moved) : joinForm(connection);
  const tableName = h("p", "table-name");
  const content = page(t(isSeated ? "lobby.title" : "lobby.invited"), tableName, top, seats.element, end);
  content.classList.add("lobby");
  content.querySelector(".page-head a")?.replaceWith(backLink(wayBack(connection.view)));
  fill(root, content);
  if (isSeated) holdTaps(top);
  const draw = () => {
    const { may, name } = connection.view;
    fill(tableName, h("bdi", "", name)).hidden = !name;
    start.hidden = !may.start;
    if (seats.update()) holdTaps(end);
    const counts = whatCounts(connection.view);
    if (counts.textContent !== stakes.textContent) fill(stakes, counts);
  };
  draw();
  connection.on("view", draw, signal);
  connection.on("presence", draw, signal);
}
