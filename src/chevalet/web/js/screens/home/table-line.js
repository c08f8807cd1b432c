/** One match in a list: its name or game, its state, its date, and who plays or who won. */

import { when } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { signed, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { briefName, listOf } from "../../parts/people/names.js";

/** @param {MyTable} table */
export const stateOf = (table) => (table.your_turn ? "your_turn" : table.status);

/** @param {MyTable} table */
function outcome({ seats, seat, rating_change: change }) {
  const stayed = [...seats.keys()].filter((at) => !seats[at].left || seats.every((it) => it.left));
  const first = stayed.filter((at) => stayed.every((other) => seats[at].place <= seats[other].place));
  const names = listOf(first.map((at) => briefName(seats, at)));
  const who = first.length === 1 && first[0] === seat ? "you" : "other";
  const winners = h("span", "", t(`winner.match_${who}`, { names, count: first.length }));
  const rating = typeof change === "number" && h("small", "", t("player.rating_change", { change: signed(change) }));
  return h("span", "outcome", icon("cup"), winners, rating);
}

/** Once there are scores, everybody with theirs, best first. Before that, the others. @param {MyTable} table */
function people({ seats, seat, status }) {
  const hasScores = status === "finished" || seats.some((it) => it.total);
  const shown = [...seats.keys()].filter((at) => hasScores || at !== seat);
  if (hasScores) shown.sort((a, b) => seats[a].place - seats[b].place);
  return shown.map((at, place) => [
    place > 0 && ", ",
    h(
      "span",
      "one-seat",
      h("bdi", "", at === seat ? t("table.you") : briefName(seats, at)),
      hasScores && ` ${signed(seats[at].total)}`,
    ),
  ]);
}

/** @param {MyTable} table */
export function tableLink(table) {
  if (table.status !== "waiting") {
    table = { ...table, seats: table.seats.map((it) => ({ ...it, name: it.name ?? t("seat.deleted") })) };
  }
  // At a shared screen, everybody goes by their name.
  if (table.together) table = { ...table, seat: null };
  const [game, state, date] = [t(`game.${table.game}`), stateOf(table), table.finished_at ?? table.created_at];
  const isFinished = state === "finished";
  const where = [table.tournament && t("tournament.title"), table.sheet && t("circle.real_table")];
  const about = [...where, table.name && game, !isFinished && date && when(date)].filter(Boolean).join(" · ");
  // Of an old match, the server may have kept only the result.
  const ofMatch = table.kept === false ? null : `/t/${table.id}`;
  return h(
    "a",
    { href: table.sheet ? `/pad/${table.sheet}` : ofMatch },
    h("b", "", h("bdi", "", table.name ?? game)),
    h("span", `badge ${state}`, isFinished && date ? when(date) : t(`home.state_${state}`)),
    isFinished && outcome(table),
    h("small", "", about && `${about} · `, people(table)),
  );
}
