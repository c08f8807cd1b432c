/** The player's tables: those under way, their turn first, and then the finished ones, page by page. */

import { when } from "../../lib/dates.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { forgetOtherMatches, keepSeat, recall, remember, seats } from "../../lib/storage.js";
import { iconButton } from "../../lib/widgets.js";
import { confirmLeaving, leaveMatch } from "../../parts/leave-match.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";
import { claimStoredSeats } from "../../transport/claim.js";
import { me } from "../../transport/player.js";
import { stateOf, tableLink } from "./table-line.js";

const FINISHED_AT_FIRST = 3;
const HISTORY_PAGE = 20;
const ORDER = ["your_turn", "round_over", "playing", "waiting", "finished"];

/** @typedef {{player: Me | null, tables: MyTable[], problem: string}} Found */

/** A match at which this browser has only a seat's token, as the server would list it.
 * @param {string} id @param {string} token @returns {Promise<MyTable>} */
async function lookAt(id, token) {
  // To ask for a plain view would tell the server that the player has seen the deal, and start their timer.
  /** @type {View} */
  const view = await request("GET", `/api/tables/${id}?detail=1`, undefined, token);
  const standing = (/** @type {number} */ at) => view.standings.find((it) => it.seat === at) ?? { place: 1, total: 0 };
  const isMyTurn = view.status === "playing" && view.turn === view.you;
  const listed = view.seats.map((seat, at) => ({ ...seat, ...standing(at) }));
  return {
    ...view,
    seats: listed,
    together: view.setup.together,
    seat: view.setup.together ? view.host : view.you,
    your_turn: isMyTurn,
    created_at: 0,
    finished_at: null,
  };
}

/** Ask for the player and their tables. It takes one request, unless the browser still has tokens of seats.
 * @returns {Promise<Found>} */
export async function findTables() {
  let problem = "";
  /** @param {Error} error */
  const failed = (error) => {
    problem = error.message;
    return null;
  };
  await claimStoredSeats().catch(failed);
  const looks = Object.entries(seats()).map(([id, token]) =>
    lookAt(id, token).catch((error) => {
      if (!["wrong_token", "no_such_table"].includes(error.reason)) return failed(error);
      keepSeat(id, null);
      return null;
    }),
  );
  const [player, ...byToken] = await Promise.all([me().catch(failed), ...looks.reverse()]);
  /** @type {MyTable[]} */
  const all = [...byToken.flatMap((it) => it ?? []), ...(player?.tables ?? [])];
  const tables = all.filter((it, at) => all.findIndex(({ id }) => id === it.id) === at);
  if (player && !player.others.length && !problem)
    forgetOtherMatches([...tables, ...player.lost_seats].map((it) => it.id));
  return { player, tables: tables.sort((a, b) => ORDER.indexOf(stateOf(a)) - ORDER.indexOf(stateOf(b))), problem };
}

/** @param {MyTable} table @param {AbortSignal} signal @param {() => void} forgotten */
function tableLine(table, signal, forgotten) {
  const forget = async () => {
    if (table.status !== "finished") {
      if (!(await confirmLeaving(table, signal))) return;
      line.setAttribute("aria-busy", "true");
      await leaveMatch({ id: table.id, you: table.seat }).finally(() => line.removeAttribute("aria-busy"));
    }
    keepSeat(table.id, null);
    line.remove();
    forgotten();
  };
  // A player's history stays, and a tournament's table is not left from a list.
  const mayForget = seats()[table.id] || (table.status !== "finished" && !table.tournament);
  const line = h("li", "", tableLink(table), mayForget && iconButton("close", t("home.forget"), forget));
  return line;
}

/** A table at which the player's seat was taken from them. @param {Wire["LostSeat"]} table @param {() => void} read */
function lostLine({ id, name, game, loss, created_at: at }, read) {
  const title = h("b", "", h("bdi", "", name ?? t(`game.${game}`)));
  const forget = () => {
    remember(`lost.${id}`, loss);
    line.remove();
    read();
  };
  const link = h("a", { href: `/t/${id}` }, title, h("span", "badge", when(at)), h("small", "", t(`lost.${loss}`)));
  const line = h("li", "", link, iconButton("close", t("home.forget"), forget));
  return line;
}

/** @param {(tables: MyTable[]) => void} add */
function olderButton(add) {
  let before = "";
  const more = async () => {
    const { matches, next } = await request("GET", `/api/me/history?limit=${HISTORY_PAGE}${before}`);
    add(matches);
    before = `&before=${encodeURIComponent(next)}`;
    element.hidden = next === null;
  };
  const element = workingButton(t("home.older"), t("load.waiting"), more);
  return element;
}

/** @param {HTMLElement} panel @param {Found} found @param {AbortSignal} signal
 * @param {{retry(): unknown, moved(): void, forgotten(table: MyTable): unknown}} screen */
export function listTables(panel, { player, tables, problem }, signal, { retry, moved, forgotten }) {
  const [list, shown] = [h("ul", "my-tables"), new Set()];
  const resized = () => {
    const wasHidden = panel.hidden;
    panel.hidden = !list.children.length && !problem;
    if (!wasHidden || !panel.hidden) moved();
  };
  /** @param {MyTable} table */
  const lineOf = (table) =>
    tableLine(table, signal, () => {
      forgotten(table);
      resized();
    });
  /** @param {MyTable[]} more */
  const add = (more) => {
    list.append(...more.filter((it) => !shown.has(it.id)).map(lineOf));
    more.forEach((it) => shown.add(it.id));
    resized();
  };
  const older = tables.filter((it) => it.status === "finished" && !seats()[it.id]).slice(FINISHED_AT_FIRST);
  const failure = problem && [
    h("p", { class: "problem", role: "alert" }, `${t("home.tables_failed")} ${problem}`),
    workingButton(t("load.retry"), t("load.waiting"), retry),
  ];
  fill(panel, h("h2", "", t("home.my_tables")), list, older.length > 0 && olderButton(add), failure || null);
  const lost = (player?.lost_seats ?? []).filter((it) => recall(`lost.${it.id}`, "") !== it.loss);
  list.append(...lost.map((it) => lostLine(it, resized)));
  add(tables.filter((it) => !older.includes(it)));
}
