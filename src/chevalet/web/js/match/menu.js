/** The table's menu: reactions, seats, links and preferences. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { preferences } from "../parts/preferences.js";
import { button, dialog, shareBox } from "../lib/widgets.js";
import { presenceDot, seatName } from "../parts/names.js";
import { showScores } from "./scores.js";
import { REACTIONS } from "./seats.js";

/** @typedef {import("./connection.js").Connection} Connection */

/** @param {Connection} connection @param {boolean} isPrivate */
async function showLink(connection, isPrivate) {
  const { url } = await connection.send("GET", "/invite");
  const key = isPrivate ? "menu.move" : "menu.watch";
  const help = t(isPrivate ? "menu.move_help" : "menu.watch_help");
  dialog(t(key), h("p", "", help), shareBox(isPrivate ? `${url}#seat=${connection.token}` : url, t(key)));
}

/** @param {Connection} connection @param {Skin} skin */
export function showMenu(connection, skin) {
  const { view, present } = connection;
  /** @param {Child} label @param {() => unknown} action @param {Record<string, any>} [attributes] */
  const entry = (label, action, attributes) =>
    button(
      label,
      () => {
        box.close();
        return action();
      },
      attributes,
    );
  const isSeated = view.you !== null;
  const reactions = Object.entries(REACTIONS).map(([reaction, face]) =>
    entry(`${face} ${t(`reaction.${reaction}`)}`, () => connection.send("POST", "/reactions", { reaction })),
  );
  const people = view.seats.map((seat, at) => {
    if (seat.kind !== "human" || !isSeated || view.status === "finished") return null;
    const handOver = () => connection.send("PUT", `/seats/${at}/stand-in`, { active: true });
    const remove = () => connection.send("PUT", `/seats/${at}`, { kind: "bot:medium" });
    return h(
      "li",
      "",
      presenceDot(seat, present.includes(at)),
      h("bdi", "", seatName(view.seats, at)),
      view.may.hand_over.includes(at) && entry(t("menu.stand_in"), handOver),
      view.may.replace.includes(at) &&
        entry(t("lobby.remove"), () => confirm(t("menu.confirm_remove", { name: seat.name })) && remove()),
    );
  });
  const box = dialog(
    t("menu.title", { round: view.round, rounds: view.rounds }),
    isSeated && h("div", "reactions", reactions),
    h("ul", "seat-list", people),
    h(
      "div",
      "actions",
      view.last_result && entry(t("menu.scores"), () => showScores(connection, skin)),
      entry(t("menu.watch"), () => showLink(connection, false)),
      isSeated && entry(t("menu.move"), () => showLink(connection, true)),
      h("a", { class: "button", href: "/" }, t("app.home")),
    ),
    preferences(),
    h("small", "digest", t("menu.seed_hash", { hash: view.seed_hash })),
  );
}
