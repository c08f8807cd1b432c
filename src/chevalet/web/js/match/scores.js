/** The score sheet at a round's end, with every rack shown. */

import { pieceRow } from "../games/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/router.js";
import { keepSeat } from "../lib/storage.js";
import { button, dialog } from "../lib/widgets.js";
import { seatName } from "../parts/names.js";

/** @typedef {import("./connection.js").Connection} Connection */

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {View} view @param {RoundResult} result */
function title(view, result) {
  const winners =
    view.status === "finished"
      ? view.standings.filter((it) => it.place === 1).map((it) => it.seat)
      : result.places.flatMap((place, at) => (place === 1 ? [at] : []));
  const names = winners.map((at) => seatName(view.seats, at)).join(", ");
  const who = winners.length === 1 && winners[0] === view.you ? "you" : "other";
  return t(view.status === "finished" ? `scores.match_${who}` : `scores.round_${who}`, {
    names,
    count: winners.length,
  });
}

/** @param {Skin} skin @param {View} view @param {RoundResult} result @param {number} at */
function standing(skin, view, { places, racks, penalties, scores }, at) {
  const addition =
    skin.scoresRacks(view.rules) && penalties[at].length > 1 && `${penalties[at].join(" + ")} = ${sum(penalties[at])}`;
  return h(
    "li",
    places[at] === 1 ? "winner" : "",
    h("span", "place", t(`scores.place_${places[at]}`)),
    h("bdi", "", seatName(view.seats, at)),
    h("b", "score", scores[at] > 0 ? `+${scores[at]}` : scores[at]),
    h("span", "left", pieceRow(skin, racks[at]), addition && h("small", "", addition)),
  );
}

/** @param {View} view */
function sheet(view) {
  const rounds = view.scores.map((_, at) => h("th", { scope: "col" }, at + 1));
  const rows = view.seats.map((_, at) => {
    const scores = view.scores.map((round) => round[at]);
    return h(
      "tr",
      "",
      h("th", { scope: "row" }, seatName(view.seats, at)),
      scores.map((it) => h("td", "", it)),
      h("td", "total", view.standings.find((it) => it.seat === at)?.total),
    );
  });
  const head = h(
    "tr",
    "",
    h("th", { scope: "col" }, t("scores.round")),
    rounds,
    h("th", { scope: "col" }, t("scores.total")),
  );
  return h("table", "sheet", h("thead", "", head), h("tbody", "", rows));
}

/** @param {View} view */
export const mayProceed = (view) => view.actions.includes("next_round") || view.may.rematch;

/** Go on: to the next round, or to a rematch. @param {Connection} connection */
export async function proceed(connection) {
  const { actions, may } = connection.view;
  if (actions.includes("next_round")) {
    // Someone else may have dealt a moment sooner, which is just as good.
    await connection
      .act({ type: "next_round" })
      .catch((error) => error.reason === "stale_version" || Promise.reject(error));
  } else if (may.rematch) {
    const { id } = await connection.send("POST", "/rematch");
    keepSeat(id, connection.token);
    await go(`/t/${id}`);
  }
}

/** @param {View} view */
export const proceedLabel = (view) =>
  t(view.status !== "finished" ? "scores.next_round" : view.rematch ? "scores.join_rematch" : "scores.rematch");

/** @param {Connection} connection @param {Skin} skin */
export function showScores(connection, skin) {
  const { view } = connection;
  const result = view.last_result;
  if (!result) return;
  document.querySelectorAll("dialog").forEach((open) => open.close());
  const order = view.seats.map((_, at) => at).sort((a, b) => result.places[a] - result.places[b]);
  const next = () => proceed(connection).then(() => box.close());
  const box = dialog(
    title(view, result),
    result.blocked && h("p", "", t("scores.blocked")),
    h(
      "ol",
      "ranking",
      order.map((at) => standing(skin, view, result, at)),
    ),
    view.rounds > 1 && sheet(view),
    h(
      "div",
      "actions pinned",
      h("a", { class: "button", href: `/review?table=${view.id}&round=${result.round}` }, t("scores.review")),
      mayProceed(view) && button(proceedLabel(view), next, { class: "button primary" }),
    ),
  );
  box.classList.add("scores");
}
