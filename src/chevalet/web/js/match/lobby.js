/** Before the deal: the invitation, the seats and the rules. */

import { games } from "../lib/api.js";
import { fill, h, refill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/router.js";
import { keepSeat } from "../lib/storage.js";
import { button, dialog, page } from "../lib/widgets.js";
import { holdTaps } from "../parts/hold-taps.js";
import { confirmLeaving, leaveMatch } from "../parts/leave-match.js";
import { nameField } from "../parts/name-field.js";
import { rulesInForce } from "../parts/rules.js";
import { SetupForm } from "../parts/setup-form.js";
import { workingButton } from "../parts/working-button.js";
import { invitationPanel } from "./invitation.js";
import { LobbySeats } from "./lobby-seats.js";

/** @typedef {import("./connection.js").Connection} Connection */

/** @param {Connection} connection */
function joinForm(connection) {
  const name = nameField();
  const join = async () => {
    // An earlier press, or another tab, may have taken a seat that this page has not been shown yet.
    if (!connection.token) {
      keepSeat(connection.id, (await connection.send("POST", "/join", { name: name.value() })).token);
    }
    connection.open();
    await connection.send("GET", "");
  };
  const submit = workingButton(t("lobby.join"), t("load.working"), join, {
    type: "submit",
    class: "button primary wide large",
  });
  const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  return h("form", { class: "panel", onsubmit }, name.element, submit);
}

/** @param {Connection} connection @param {AbortSignal} signal */
async function editRules(connection, signal) {
  const known = await games();
  if (signal.aborted) return;
  const { setup, seats } = connection.view;
  const playable = Object.keys(known).filter((game) => known[game].seats.includes(seats.length));
  const form = new SetupForm(known, setup, seats.length, playable);
  const save = async () => {
    if (!form.check()) return;
    await connection.send("PUT", "/setup", form.setup);
    box.close();
  };
  const apply = workingButton(t("lobby.save"), t("load.working"), save, { class: "button primary" });
  const box = dialog(t("lobby.change"), form.element, h("div", "actions pinned", apply));
  signal.addEventListener("abort", () => box.close());
}

/** @param {Connection} connection @param {AbortSignal} signal */
function leaveButton(connection, signal) {
  const leave = async () => {
    const { view } = connection;
    if (!(await confirmLeaving(view, signal))) return;
    await leaveMatch(view);
    if (!connection.signal.aborted) await go("/", true);
  };
  return workingButton(t("lobby.leave"), t("load.working"), leave, { class: "button wide" });
}

/** @param {HTMLElement} root @param {Connection} connection @param {AbortSignal} signal */
export function showLobby(root, connection, signal) {
  const isSeated = connection.view.you !== null;
  const [seats, rules] = [new LobbySeats(connection, signal), h("section", "panel")];
  const end = h("div", "stack", rules, connection.view.may.leave && leaveButton(connection, signal));
  const moved = () => [seats.element, end].forEach((it) => holdTaps(it));
  const top = isSeated ? invitationPanel(connection, signal, moved) : joinForm(connection);
  fill(root, page(t(isSeated ? "lobby.title" : "lobby.invited"), top, seats.element, end));
  if (isSeated) holdTaps(top);
  let shownRules = "";
  const draw = () => {
    const { game, setup, may } = connection.view;
    if (seats.update()) holdTaps(end);
    const wanted = JSON.stringify([setup, may.configure]);
    if (wanted === shownRules) return;
    shownRules = wanted;
    const edit = button(t("lobby.change"), () => editRules(connection, signal), { "data-focus": "edit" });
    refill(rules, h("h2", "", t(`game.${game}`)), rulesInForce(setup), may.configure && edit);
    holdTaps(end);
  };
  draw();
  connection.on("view", draw, signal);
  connection.on("presence", draw, signal);
}
