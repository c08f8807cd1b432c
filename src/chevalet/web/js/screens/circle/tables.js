/** The circle's tables: those to join or watch, and how the latest ones ended. */

import { ago, when } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { go } from "../../lib/router.js";
import { LongList } from "../../parts/club/long-list.js";
import { seatLine } from "../../parts/club/rankings.js";
import { briefName, seatName } from "../../parts/people/names.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";

const [TABLES_SHOWN, RESULTS_SHOWN] = [3, 2];

/** @typedef {Wire["MatchSummary"]} Summary */
/** @typedef {Pick<Summary, "id" | "name" | "game" | "status"> &
 * {names: string[], free: number, isYours: boolean, age: string, host: string, isHostHere: boolean}} Table */

/** @param {Wire["SeatSummary"]} seat */
const isNameless = (seat) => seat.kind === "human" && seat.name === null;

/** @param {Pick<Summary, "name" | "game">} match */
const titleOf = ({ name, game }) => h("h3", "", name && [h("bdi", "", name), " · "], t(`game.${game}`));

/** @param {Wire["OpenTable"]} table @param {string} you @returns {Table} */
function tableOf({ id, name, game, status, seats, created_at: opened, host = 0, host_here: isHostHere }, you) {
  const names = seats.flatMap((seat, at) => (isNameless(seat) ? [] : seatName(seats, at)));
  const free = status === "waiting" ? seats.filter(isNameless).length : 0;
  const isYours = seats.some((it) => it.player === you && !it.left);
  return { id, name, game, status, names, free, isYours, age: ago(opened), host: briefName(seats, host), isHostHere };
}

/** @param {Table} table @param {(id: string) => unknown} join */
function tableLine(table, join) {
  const { id, status, names, free, isYours, age, host, isHostHere } = table;
  const state = free ? t("circle.free_seats", { count: free }) : t(`home.state_${status}`);
  const label = isYours ? t("circle.back_to_table") : t("tournament.watch");
  const sit = { class: "button primary", "data-focus": `join-${id}` };
  const action =
    free && !isYours
      ? workingButton(t("lobby.join"), t("load.working"), () => join(id), sit)
      : h("a", { href: `/t/${id}`, class: "button", "data-focus": `open-${id}` }, label);
  const head = h("header", "", titleOf(table), h("span", "badge", state));
  const presence = t(isHostHere ? "circle.host_here" : "circle.host_away", { name: host });
  const facts = [
    h("small", "", names.join(", ")),
    h("small", "age", t("circle.opened", { ago: age })),
    h("small", "host", h("span", isHostHere ? "dot here" : "dot"), " ", presence),
  ];
  return h("li", isYours ? "you" : "", head, h("div", "table-facts", facts), action);
}

/** @param {() => Promise<void>} changed @param {AbortSignal} signal @returns {Panel<Circle>} */
export function openTablesPanel(changed, signal) {
  /** @param {string} id */
  async function join(id) {
    // Somebody else may have taken the last seat, which the list then shows.
    await request("POST", `/api/tables/${id}/join`, {}).catch((error) => {
      changed();
      throw error;
    });
    if (!signal.aborted) await go(`/t/${id}`);
  }
  /** @type {LongList<Table>} */
  const list = new LongList({
    name: "boxes open-tables",
    line: (it) => tableLine(it, join),
    text: (it) => [it.name, ...it.names].join(" "),
    first: TABLES_SHOWN,
    isKept: (it) => it.isYours,
  });
  const none = h("p", "", t("circle.no_table"));
  const create = h("a", { class: "button", "data-focus": "new-table" }, icon("plus"), t("circle.new_table"));
  const score = h("a", { class: "button", "data-focus": "new-sheet" }, icon("pad"), t("circle.score_real"));
  return {
    element: h("section", "panel", h("h2", "", t("circle.tables")), none, list.element, create, score),
    show({ id, open_tables: open, you }) {
      // A tournament's tables are on its own page.
      const tables = open.filter((it) => !it.tournament).map((it) => tableOf(it, you));
      list.show(tables.sort((a, b) => Number(b.isYours) - Number(a.isYours) || Math.sign(b.free) - Math.sign(a.free)));
      none.hidden = tables.length > 0;
      list.element.hidden = !tables.length;
      create.href = `/new?circle=${id}`;
      score.href = `/pad?circle=${id}`;
    },
  };
}

/** @param {Summary} result */
function resultLine(result) {
  const { seats, finished_at: ended } = result;
  const hasPlayed = (/** @type {Wire["SeatSummary"]} */ it) => !(it.left || it.absent || it.sat_out);
  const best = Math.min(...seats.filter(hasPlayed).map((it) => it.place));
  const lines = [...seats.entries()]
    .sort(([, a], [, b]) => a.place - b.place)
    .map(([at, seat]) => {
      const name = isNameless(seat) ? null : seatName(seats, at);
      return seatLine({ name, total: seat.total, won: seat.place === best && hasPlayed(seat) });
    });
  const head = h("header", "", titleOf(result), ended && h("small", "", when(ended)));
  const sheet =
    result.sheet && h("a", { href: `/pad/${result.sheet}`, class: "button" }, icon("pad"), t("circle.real_table"));
  return h("li", "", head, h("ul", "seated", lines), sheet);
}

/** @returns {Panel<Circle>} */
export function resultsPanel() {
  /** @type {LongList<Summary>} */
  const list = new LongList({ name: "boxes latest-results", line: resultLine, first: RESULTS_SHOWN });
  const element = h("section", "panel", h("h2", "", t("circle.results")), list.element);
  return {
    element,
    show({ results }) {
      element.hidden = !results.length;
      list.show(results);
    },
  };
}
