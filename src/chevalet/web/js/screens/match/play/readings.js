/** What only a match can tell someone who does not see: the last moves, the players and the time. */

import { signed, t } from "../../../lib/i18n.js";
import { seatName } from "../../../parts/people/names.js";
import { sentences } from "../../../parts/play/spoken/readings.js";
import { pauseNews } from "../pausing.js";
import { movesSince } from "./changes.js";
import { tellMoves, whoseTurn } from "./telling.js";

/** @param {Skin} skin @param {View} view @param {number} at */
function player(skin, { seats, you }, at) {
  const { pieces, opened, score } = seats[at];
  const name = at === you ? `${seatName(seats, at)} (${t("app.you")})` : seatName(seats, at);
  const points = score !== 0 && t("spoken.points", { points: signed(score), count: Math.abs(score) });
  const facts = [t(`count.${skin.name}`, { count: pieces }), !opened && t("table.unopened"), points];
  return t("spoken.player", { name, facts: facts.filter(Boolean).join(", ") });
}

/** @param {View} view @param {number | null} deadline */
function timeLeft(view, deadline) {
  if (view.turn === null) return null;
  if (view.seconds_left === null) return t("spoken.no_timer");
  const left = Math.max(0, Math.ceil(deadline === null ? view.seconds_left : (deadline - Date.now()) / 1000));
  if (left < 120) return t("spoken.seconds", { count: left });
  if (left < 7200) return t("spoken.minutes", { count: Math.floor(left / 60) });
  return t("spoken.hours", { count: Math.floor(left / 3600) });
}

/** @param {Skin} skin @param {import("../../../transport/connection.js").Connection} connection
 * @returns {import("../../../parts/play/spoken/interpreter.js").MatchReadings} */
export function readingsOf(skin, { view, deadline }) {
  const since = movesSince(view, view.curtained ? view.turn : view.you).length;
  const hidden = view.curtained ? t("curtain.pass") : t("table.watching");
  return {
    last: sentences(view.moves.length ? tellMoves(skin, view, since || 1) : [t("spoken.no_move")]),
    players: sentences(view.seats.map((_, at) => player(skin, view, at))),
    time: sentences([view.paused ? pauseNews(view) : whoseTurn(view), timeLeft(view, deadline)]),
    rack: view.you === null ? sentences([hidden]) : undefined,
  };
}
