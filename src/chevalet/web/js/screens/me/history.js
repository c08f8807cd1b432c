/** The player's finished matches, page by page. */

import { when } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { signed, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { keepSeat, seats as tokens } from "../../lib/storage.js";
import { iconButton } from "../../lib/widgets.js";
import { holdTaps } from "../../parts/hold-taps.js";
import { isStranger } from "../../parts/members-only.js";
import { briefName, listOf } from "../../parts/people/names.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";

const SHOWN_AT_FIRST = 3;
const PAGE = 20;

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

/** Everybody with their score, best first. @param {MyTable} table */
function people({ seats, seat }) {
  const inOrder = [...seats.keys()].sort((a, b) => seats[a].place - seats[b].place);
  return inOrder.map((at, place) => {
    const name = h("bdi", "", at === seat ? t("table.you") : briefName(seats, at));
    return [place > 0 && ", ", name, `\u00a0${signed(seats[at].total)}`];
  });
}

/** @param {MyTable} listed */
function tableLink(listed) {
  const seats = listed.seats.map((it) => ({ ...it, name: it.name ?? t("seat.deleted") }));
  // At a shared screen, everybody goes by their name.
  const table = { ...listed, seats, seat: listed.together ? null : listed.seat };
  const [game, date] = [t(`game.${table.game}`), table.finished_at];
  const where = [table.tournament && t("tournament.title"), table.sheet && t("circle.real_table")];
  const about = [...where, table.name && game].filter(Boolean).join(" · ");
  // Of an old match, the server may have kept only the result.
  const ofMatch = table.kept === false ? null : `/t/${table.id}`;
  return h(
    "a",
    { href: table.sheet ? `/pad/${table.sheet}` : ofMatch },
    h("b", "", h("bdi", "", table.name ?? game)),
    h("span", "badge", date ? when(date) : t("home.state_finished")),
    outcome(table),
    h("small", "", about && `${about} · `, people(table)),
  );
}

/** A player's history stays. Only a match that this browser knows by a token can be forgotten. @param {MyTable} table */
function tableLine(table) {
  const forget = () => {
    keepSeat(table.id, null);
    if (line.parentElement) holdTaps(line.parentElement);
    line.remove();
  };
  const line = h("li", "", tableLink(table), table.id in tokens() && iconButton("close", t("home.forget"), forget));
  return line;
}

/** @param {(tables: MyTable[]) => void} add */
function olderButton(add) {
  let before = "";
  const more = async () => {
    const { matches, next } = await request("GET", `/api/me/history?limit=${PAGE}${before}`);
    add(matches);
    before = `&before=${encodeURIComponent(next)}`;
    element.hidden = next === null;
  };
  const element = workingButton(t("history.older"), t("load.waiting"), more);
  return element;
}

/** @param {Me | null} player @param {MyTable[]} byToken */
export function historyPanel(player, byToken) {
  const [list, shown] = [h("ul", "past-games"), new Set()];
  /** @param {MyTable[]} tables */
  const add = (tables) => {
    list.append(...tables.filter((it) => it.status === "finished" && !shown.has(it.id)).map(tableLine));
    tables.forEach((it) => shown.add(it.id));
  };
  const own = (player?.tables ?? []).filter((it) => it.status === "finished");
  add(byToken);
  add(own.slice(0, SHOWN_AT_FIRST));
  return h(
    "section",
    "panel",
    h("h2", "", t("history.title")),
    list.children.length ? list : h("p", "", t("history.none")),
    own.length > SHOWN_AT_FIRST && olderButton(add),
    !isStranger(player) && h("a", { class: "button", href: "/review" }, t("history.record")),
  );
}
