/** Before the deal: the invitation, the seats and the rules. */

import { games } from "../lib/api.js";
import { fill, h, refill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { keepSeat } from "../lib/storage.js";
import { button, dialog, guarded, page, shareBox } from "../lib/widgets.js";
import { nameField } from "../parts/name-field.js";
import { rulesInForce } from "../parts/rules.js";
import { SetupForm } from "../parts/setup-form.js";
import { presenceDot, seatName } from "../parts/names.js";

/** @typedef {import("./connection.js").Connection} Connection */

/** @param {Connection} connection */
function joinForm(connection) {
  const name = nameField();
  const join = guarded(async () => {
    keepSeat(connection.id, (await connection.send("POST", "/join", { name: name.value() })).token);
    connection.open();
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    join();
  };
  return h("form", { class: "panel", onsubmit }, name.element, h("button", "button primary wide", t("lobby.join")));
}

/** @param {Connection} connection @param {number} at */
function seatLine(connection, at) {
  const { view, present } = connection;
  const seat = view.seats[at];
  const isOpen = seat.kind === "human" && !seat.name;
  const change = () => connection.send("PUT", `/seats/${at}`, { kind: isOpen ? "bot:medium" : "human" });
  const label = t(isOpen ? "lobby.add_bot" : seat.kind === "human" ? "lobby.remove" : "lobby.open_again");
  return h(
    "li",
    isOpen ? "open" : "",
    presenceDot(seat, present.includes(at)),
    h("bdi", "", seatName(view.seats, at)),
    at === view.host && h("small", "", t("lobby.host")),
    view.may.replace.includes(at) && button(label, change, { "data-focus": `seat-${at}` }),
  );
}

/** @param {Connection} connection */
async function editRules(connection) {
  const { setup, seats } = connection.view;
  const form = new SetupForm(await games(), setup, seats.length);
  const save = async () => {
    await connection.send("PUT", "/setup", form.setup);
    box.close();
  };
  const box = dialog(t("lobby.change"), form.element, button(t("lobby.save"), save, { class: "button primary wide" }));
}

/** @param {HTMLElement} root @param {Connection} connection @param {AbortSignal} signal */
export function showLobby(root, connection, signal) {
  const [invitation, seats, rules] = [h("section", "panel invitation"), h("section", "panel"), h("section", "panel")];
  const isSeated = connection.view.you !== null;
  fill(
    root,
    page(t(isSeated ? "lobby.title" : "lobby.invited"), isSeated ? invitation : joinForm(connection), seats, rules),
  );
  const draw = () => {
    const { view } = connection;
    const open = view.seats.filter((seat) => !seat.name).length;
    const lines = view.seats.map((_, at) => seatLine(connection, at));
    refill(seats, h("h2", "", t("lobby.waiting", { count: open })), h("ul", "seat-list", lines));
    const edit = view.may.configure && button(t("lobby.change"), () => editRules(connection), { "data-focus": "edit" });
    refill(rules, h("h2", "", t(`game.${view.game}`)), rulesInForce(view.setup), edit);
  };
  draw();
  connection.on("view", draw, signal);
  connection.on("presence", draw, signal);
  if (!isSeated) return;
  guarded(async () => {
    const { url, qr } = await connection.send("GET", "/invite");
    const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(new URL(url).hostname);
    const code = h("img", { src: qr, alt: t("lobby.qr"), class: "qr" });
    fill(
      invitation,
      h("h2", "", t("lobby.invite")),
      code,
      shareBox(url, t("lobby.link")),
      isLocal && h("small", "", t("lobby.local")),
    );
  })();
}
