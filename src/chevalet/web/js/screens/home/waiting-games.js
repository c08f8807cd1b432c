/** The challenges to the player, the matches that they have not finished, and those at which they have lost their seat. */

import { when } from "../../lib/dates.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadLater } from "../../lib/later.js";
import { recall, remember } from "../../lib/storage.js";
import { button, iconButton } from "../../lib/widgets.js";
import { callsOnMe, challengeCard } from "../../parts/challenges.js";
import { holdTaps } from "../../parts/hold-taps.js";
import { avatar } from "../../parts/people/avatar.js";
import { briefName, listOf } from "../../parts/people/names.js";
import { workingButton } from "../../parts/working-button.js";
import { unfinished, urgencyOf } from "./waiting-order.js";

const MOST_NAMED = 2;

/** The other seats that are taken, people first. At a shared screen, that is all of them. @param {MyTable} table */
function company({ seats, seat, together }) {
  const taken = [...seats.keys()].filter((at) => seats[at].name && (together || at !== seat));
  return taken.sort((a, b) => Number(seats[b].kind === "human") - Number(seats[a].kind === "human"));
}

/** @param {MyTable} table */
function tableLink(table) {
  const [others, game, urgency] = [company(table), t(`game.${table.game}`), urgencyOf(table)];
  const names = others.map((at) => briefName(table.seats, at));
  const who = names.length > MOST_NAMED ? [names[0], t("home.others", { count: names.length - 1 })] : names;
  const about = [
    table.tournament && t("home.tournament"),
    table.challenged && t("challenge.title"),
    table.name && game,
    listOf(who),
    table.created_at && when(table.created_at),
  ];
  const state = urgency === "awaited" ? "your_turn" : urgency;
  const faces = others.slice(0, MOST_NAMED).map((at) => avatar(table.seats, at));
  return h(
    "a",
    { href: `/t/${table.id}` },
    h("span", "slip-faces", faces),
    h(
      "span",
      "slip-heading",
      h("b", "", h("bdi", "", table.name ?? game)),
      " ",
      h("span", `badge ${state}`, t(`home.state_${state}`)),
    ),
    h("small", "", h("bdi", "", about.filter(Boolean).join(" · "))),
  );
}

/** @param {MyTable} table @param {AbortSignal} signal @param {() => void} left */
function tableSlip(table, signal, left) {
  const leave = async () => {
    /** @type {typeof import("../../parts/leave-match.js")} */
    const { confirmLeaving, leaveMatch } = await loadLater("parts/leave-match.js");
    if (signal.aborted || !(await confirmLeaving(table, signal))) return;
    slip.setAttribute("aria-busy", "true");
    await leaveMatch({ id: table.id, you: table.seat }).finally(() => slip.removeAttribute("aria-busy"));
    left();
  };
  // A tournament's table is not left from a list, and a challenge is withdrawn at its table.
  const forget = !table.tournament && !table.challenged && iconButton("close", t("home.forget"), leave);
  const slip = h("li", urgencyOf(table) === "awaited" ? "pressing" : "", tableLink(table), forget);
  return slip;
}

/** @param {Wire["LostSeat"]} table @param {() => void} read */
function lostSlip({ id, name, game, loss }, read) {
  const forget = () => {
    remember(`lost.${id}`, loss);
    read();
  };
  const title = h("b", "slip-heading", h("bdi", "", name ?? t(`game.${game}`)));
  const link = h("a", { href: `/t/${id}` }, h("span", "slip-faces"), title, h("small", "", t(`lost.${loss}`)));
  return h("li", "pressing", link, iconButton("close", t("home.forget"), forget));
}

/** @param {MyTable[]} tables */
const challengesIn = (tables) => String(tables.filter((it) => "slow" in it).map((it) => [it.id, it.challenged]));

/** The stylesheet shows as many as there is room for, and all that are `pressing`. A button shows the rest.
 * @param {AbortSignal} signal @param {{retry(): unknown, steadily(change: () => void): void}} screen */
export function waitingGames(signal, { retry, steadily }) {
  const [challenges, list, failure] = [h("div", "stack"), h("ul", "my-tables"), h("div", "panel")];
  const toggle = () => {
    all.setAttribute("aria-expanded", String(element.classList.toggle("unfolded")));
    label();
  };
  const all = button("", toggle, { class: "see-all", "aria-expanded": "false" });
  const label = () =>
    fill(all, t(element.matches(".unfolded") ? "home.see_fewer" : "home.see_all", { count: list.children.length }));
  const heading = h("header", "", h("h2", "", t("home.continue")), all);
  const element = h("section", { class: "waiting-games", hidden: true }, challenges, heading, list, failure);
  /** The matches that were left from here, which an answer on its way may still list. */
  const forgotten = new Set();
  let shown = "";
  /** @type {import("./find-tables.js").Found} */
  let latest;

  /** @param {import("./find-tables.js").Found} found */
  function show(found) {
    const { player, problem } = found;
    const calls = found.tables.filter(callsOnMe);
    const tables = unfinished(found.tables).filter((it) => !forgotten.has(it.id) && !callsOnMe(it));
    const lost = (player?.lost_seats ?? []).filter((it) => recall(`lost.${it.id}`, "") !== it.loss);
    const wanted = JSON.stringify([calls, tables, lost, problem]);
    if (wanted === shown) return;
    shown = wanted;
    latest = found;
    const redraw = () => steadily(() => show(latest));
    const slips = tables.map((table) =>
      tableSlip(table, signal, () => {
        forgotten.add(table.id);
        redraw();
      }),
    );
    if (list.children.length) holdTaps(list);
    if (calls.length) holdTaps(challenges);
    const cards = calls.map((it) => challengeCard(it, retry, signal));
    fill(challenges, cards).hidden = !cards.length;
    fill(
      list,
      slips.filter((it) => it.matches(".pressing")),
      lost.map((it) => lostSlip(it, redraw)),
      slips.filter((it) => !it.matches(".pressing")),
    );
    label();
    const said = h("p", { class: "problem", role: "alert" }, `${t("home.tables_failed")} ${problem}`);
    fill(failure, problem ? [said, workingButton(t("load.retry"), t("load.waiting"), retry)] : []).hidden = !problem;
    heading.hidden = list.hidden = !list.children.length;
    element.hidden = challenges.hidden && list.hidden && !problem;
  }

  /** Whether a challenge has come, gone or been answered since the list was drawn. @param {MyTable[]} tables */
  const isBehind = (tables) => challengesIn(tables) !== challengesIn(latest.tables);
  return { element, show, isBehind };
}
