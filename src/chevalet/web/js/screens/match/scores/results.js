/** What the score sheet shows: the standings of the match, the last round, and every round's scores. */

import { pieceRow } from "../../../games/index.js";
import { h } from "../../../lib/dom.js";
import { signed, t } from "../../../lib/i18n.js";
import { avatar } from "../../../parts/people/avatar.js";
import { briefName, seatName, shorterNames } from "../../../parts/people/names.js";
import { roundNotes, seatNote } from "../../../parts/play/score-notes.js";
import { seatsAt } from "../play/news.js";

/** @param {import("../../../parts/people/names.js").Named[]} seats @param {number} at @param {number} place @param {number} score
 * @param {Child} more */
function line(seats, at, place, score, more) {
  const rank = h("span", "place", t(`scores.place_${place}`));
  const name = h("bdi", "", seatName(seats, at));
  return h("li", place === 1 ? "winner" : "", rank, avatar(seats, at), name, h("b", "score", signed(score)), more);
}

/** How far the match is from its end, by the total that is nearest to the target.
 * @param {View} view @param {import("../../../parts/people/names.js").Named[]} seats @param {number} target */
function towardsTarget({ standings, status, rounds }, seats, target) {
  const [{ seat, total }] = [...standings].sort((a, b) => Math.abs(b.total) - Math.abs(a.total));
  const fields = { name: briefName(seats, seat), target, rounds, count: target - Math.abs(total) };
  if (fields.count <= 0) return t(total < 0 ? "scores.target_lost" : "scores.target_won", fields);
  if (status === "finished") return t("scores.target_missed", fields);
  return t(total < 0 ? "scores.target_to_lose" : "scores.target_to_win", fields);
}

/** @param {View} view @param {number} round */
function standings(view, round) {
  const seats = seatsAt(view, round);
  const lines = view.standings.map(({ seat, place, total, wins }) => {
    const earlier = view.former.filter((it) => it.seat === seat && it.rounds < round);
    const credits = earlier.map((it) => t("scores.played_by", { name: seatName([it], 0), count: it.rounds }));
    if (wins !== undefined) credits.unshift(t("scores.wins", { count: wins }));
    return line(seats, seat, place, total, credits.length > 0 && h("small", "left", credits.join(" · ")));
  });
  const soFar = t(view.target ? "scores.so_far_to_target" : "scores.so_far", { round, rounds: view.rounds });
  const title = view.status === "finished" ? t("scores.final") : soFar;
  const distance = view.target && !view.ended_early ? h("p", "", towardsTarget(view, seats, view.target)) : null;
  const byWins = view.rules.ranking === "wins" && h("p", "", t("scores.by_wins"));
  return [h("h3", "", title), distance, byWins, h("ol", "standings", lines)];
}

/** The melds that the last move made, and the card that it threw. @param {Skin} skin @param {View} view */
function lastMove(skin, { moves, plays, table }) {
  const move = moves[moves.length - 1];
  const before = move.laid.length ? plays[plays.length - 1].before.map(String) : table.map(String);
  const made = table.filter((meld) => !before.includes(String(meld)));
  const rows = [...made, ...(move.piece ? [[move.piece]] : [])].map((meld) => pieceRow(skin, meld));
  return h("p", "last-move", t("scores.last_move"), rows);
}

/** @param {Skin} skin @param {View} view @param {RoundResult} result */
function lastRound(skin, view, result) {
  const { round, places, racks, scores, blocked } = result;
  const seats = seatsAt(view, round);
  const lines = [...seats.keys()]
    .sort((a, b) => places[a] - places[b])
    .map((at) => {
      const addition = seatNote(skin, view.rules, result, at);
      const left = racks[at].length > 0 && h("span", "left", pieceRow(skin, racks[at]), addition);
      return line(seats, at, places[at], scores[at], left);
    });
  return [
    view.rounds > 1 && h("h3", "", t("scores.this_round", { round })),
    view.ended_early ? h("p", "", t("scores.ended_early")) : blocked && h("p", "", t("scores.blocked")),
    roundNotes(skin, view.rules, result),
    h("ol", "ranking", lines),
    view.turn === null && !blocked && !view.ended_early && lastMove(skin, view),
  ];
}

/** A row for each round, so that thirty of them fit a phone. @param {View} view */
function sheet(view) {
  const seats = seatsAt(view, view.scores.length);
  const heads = seats.map((_, at) => {
    const name = seatName(seats, at, "_short");
    const short = seats.length <= 3 && shorterNames(name).find((it) => it.length <= 8);
    const label = h("span", { "aria-hidden": "true" }, short);
    return h("th", { scope: "col" }, avatar(seats, at), label, h("span", "unseen", name));
  });
  const rounds = view.scores.map((scores, at) =>
    h(
      "tr",
      "",
      h("th", { scope: "row" }, at + 1),
      scores.map((score) => h("td", "", signed(score))),
    ),
  );
  const totals = seats.map((_, at) =>
    h("td", "total", signed(view.standings.find((it) => it.seat === at)?.total ?? 0)),
  );
  return [
    h("h3", "", t("scores.by_round")),
    h(
      "table",
      "sheet",
      h("thead", "", h("tr", "", h("th", { scope: "col" }, h("span", "unseen", t("scores.round"))), heads)),
      h("tbody", "", rounds),
      h("tfoot", "", h("tr", "", h("th", { scope: "row" }, t("scores.total")), totals)),
    ),
  ];
}

/** @param {Skin} skin @param {View} view @param {RoundResult} result @returns {Child} */
export function results(skin, view, result) {
  const round = lastRound(skin, view, result);
  if (view.rounds === 1) return round;
  const match = standings(view, result.round);
  // What the title speaks of comes first.
  return [view.status === "finished" ? [match, round] : [round, match], sheet(view)];
}
