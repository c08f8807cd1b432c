/** The tables of the latest stage. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { button, confirmed } from "../../lib/widgets.js";
import { LongList } from "../../parts/club/long-list.js";
import { seatLine } from "../../parts/club/rankings.js";
import { request } from "../../transport/api.js";

const FIRST_SHOWN = 3;

/** @typedef {Wire["TournamentTable"] & {isYours: boolean, mayEnd: boolean}} Table */

/** @param {Table} table @param {Record<"end" | "useSheet", (table: Table) => unknown>} actions */
function tableLine(table, { end, useSheet }) {
  const { id, number, status, seats, sheet, isYours, mayEnd } = table;
  const label = isYours ? t("tournament.open_table") : t("tournament.watch");
  const [href, text] = sheet ? [`/pad/${sheet}`, t("tournament.sheet")] : [`/t/${id}`, label];
  const watch = h("a", { href, class: "button", "data-focus": `watch-${id}` }, text);
  const mayScore = !sheet && (isYours || mayEnd);
  const score = mayScore && button(t("circle.score_real"), () => useSheet(table), { "data-focus": `score-${id}` });
  const stop = mayEnd && button(t("tournament.end"), () => end(table), { "data-focus": `end-${id}` });
  const ranked = [...seats].sort((a, b) => Number(b.won) - Number(a.won) || (b.total ?? 0) - (a.total ?? 0));
  const badge = h("span", `badge ${status}`, t(`home.state_${status}`));
  return h(
    "li",
    isYours ? "you" : "",
    h("header", "", h("h3", "", t("tournament.table", { number })), badge),
    h("ul", "seated", ranked.map(seatLine)),
    status === "playing" ? h("div", "actions", watch, stop, score) : sheet && watch,
  );
}

/** @param {string} path @param {() => Promise<void>} changed @param {AbortSignal} signal @returns {Panel<Tournament>} */
export function tablesPanel(path, changed, signal) {
  /** @param {Table} table */
  async function end({ id, number, sheet }) {
    const title = t("tournament.end_title", { number });
    const help = t(sheet ? "tournament.end_sheet_help" : "tournament.end_help");
    if (!(await confirmed(title, help, t("tournament.end_yes")))) return;
    await request("POST", `${path}/tables/${id}/end`).finally(changed);
  }

  /** @param {Table} table */
  async function useSheet({ id, number }) {
    const title = t("tournament.sheet_title", { number });
    if (!(await confirmed(title, t("tournament.sheet_help"), t("tournament.sheet_yes")))) return;
    const sheet = await request("POST", `${path}/tables/${id}/sheet`);
    if (!signal.aborted) await go(`/pad/${sheet.id}`);
  }

  /** @type {LongList<Table>} */
  const list = new LongList({
    name: "boxes stage-tables",
    line: (it) => tableLine(it, { end, useSheet }),
    text: (it) => [t("tournament.table", { number: it.number }), ...it.seats.map((seat) => seat.name)].join(" "),
    first: FIRST_SHOWN,
    isKept: (it) => it.isYours,
  });
  const [title, bye] = [h("h2", ""), h("p", "")];
  const element = h("section", "panel", title, list.element, bye);
  return {
    element,
    show({ stage, tables, byes, standings, you, organiser }) {
      const resting = standings.find((it) => byes.includes(it.player));
      element.hidden = !tables.length;
      title.textContent = t("tournament.tables", { stage });
      bye.hidden = !resting;
      bye.textContent = resting ? t("tournament.bye", { name: resting.name }) : "";
      // The tables that everybody is waiting for come first.
      const ordered = ["playing", "finished"].flatMap((status) => tables.filter((it) => it.status === status));
      list.show(ordered.map((it) => ({ ...it, isYours: it.players.includes(you), mayEnd: organiser })));
    },
  };
}
