/** A tournament on a wall: large standings, and where each player sits. What does not fit comes by turns. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { keepAwake } from "../../lib/wake-lock.js";
import { button, iconButton } from "../../lib/widgets.js";
import { askAsMember, keepUpToDate, redrawer } from "../../parts/club/live-page.js";
import { placeOf, playedBy, progressOf, tallyOf, tournamentName } from "../../parts/club/rankings.js";
import { faceOf } from "../../parts/people/avatar.js";

const PAGE_MILLISECONDS = 12_000;
// In ems. A line has room for most names of forty characters, on two rows or three.
const WIDE = { width: 30, height: 2.6 };
const NARROW_HEIGHT = 4;
const GAP = 1;
const LARGEST_ZOOM = 1.7;
const NAME_SIZES = [1, 0.9, 0.8, 0.7];

/** @param {Tournament} tournament @param {Wire["Entrant"]} entrant */
function whereabouts({ status, tables, byes }, { player, present }) {
  const table = tables.find((it) => it.status === "playing" && it.players.includes(player));
  if (table) return t("tournament.table", { number: table.number });
  if (status === "playing" && byes.includes(player)) return t("tournament.resting");
  return present || status === "finished" ? "" : t("tournament.absent");
}

/** @param {Tournament} tournament @param {Wire["Entrant"]} entrant */
function line(tournament, entrant) {
  const where = whereabouts(tournament, entrant);
  const played = tournament.stage > 0 && h("small", "played", playedBy(entrant));
  const rest = h("span", "beside", where && h("span", "where", where), played, tallyOf(entrant));
  return h("li", "", placeOf(entrant), faceOf(entrant.face), h("bdi", "", entrant.name), rest);
}

/** How many columns and rows of lines fit an area, and how much larger a few lines can be drawn.
 * @param {HTMLElement} area @param {number} count */
function gridFor(area, count) {
  const em = parseFloat(getComputedStyle(area).fontSize);
  const [width, height] = [area.clientWidth / em, area.clientHeight / em];
  const lineHeight = width < WIDE.width ? NARROW_HEIGHT : WIDE.height;
  const rows = Math.max(1, Math.floor(height / lineHeight));
  const columns = Math.max(1, Math.min(Math.ceil(count / rows), Math.floor((width + GAP) / (WIDE.width + GAP))));
  const used = Math.max(1, Math.min(rows, Math.ceil(count / columns)));
  const zoom = Math.min(LARGEST_ZOOM, height / (used * lineHeight), width / (columns * (WIDE.width + GAP)));
  return { columns, rows: used, lineHeight, zoom: Math.max(1, zoom), isNarrow: width < WIDE.width };
}

/** Write a name as large as its line allows. @param {HTMLElement} name */
function fit(name) {
  for (const size of NAME_SIZES) {
    name.style.fontSize = `${size}em`;
    if (name.offsetHeight <= (name.parentElement?.clientHeight ?? 0)) return;
  }
}

/** @param {AbortSignal} signal */
function fullScreenButton(signal) {
  const leave = () => document.fullscreenElement && document.exitFullscreen();
  const toggle = () => leave() || document.documentElement.requestFullscreen().catch(() => {});
  signal.addEventListener("abort", leave);
  return Boolean(document.fullscreenEnabled) && button(t("tournament.full_screen"), toggle, { class: "tool full" });
}

/** @type {ScreenFunction} */
export async function projectorScreen(root, signal, id) {
  const path = `/api/tournaments/${id}`;
  /** @type {Tournament} */
  let tournament = await askAsMember(root, path);
  if (!tournament || signal.aborted) return;
  let [page, pages, timer] = [0, 1, 0];
  const [progress, counter, list] = [h("p", { role: "status" }), h("span", ""), h("ul", "wall-lines")];
  const [area, redraw] = [h("div", "wall-area", list), redrawer(list)];
  const previous = iconButton("back", t("tournament.previous_page"), () => turn(-1));
  const next = iconButton("next", t("tournament.next_page"), () => turn(1));
  const pager = h("nav", { "data-repeats": true }, previous, counter, next);

  function draw() {
    const { standings, tables } = tournament;
    const playing = tables.filter((it) => it.status === "playing").length;
    progress.textContent = [progressOf(tournament), playing && t("tournament.playing", { count: playing })]
      .filter(Boolean)
      .join(" · ");
    const { columns, rows, lineHeight, zoom, isNarrow } = gridFor(area, standings.length);
    pages = Math.max(1, Math.ceil(standings.length / (columns * rows)));
    page %= pages;
    list.style.gridTemplate = `repeat(${rows}, ${lineHeight}em) / repeat(${columns}, minmax(0, 1fr))`;
    list.style.fontSize = `${zoom}em`;
    list.classList.toggle("narrow", isNarrow);
    const shown = standings.slice(page * columns * rows, (page + 1) * columns * rows);
    redraw([shown, tables, tournament.status], () => shown.map((it) => line(tournament, it)));
    list.querySelectorAll("bdi").forEach(fit);
    counter.textContent = `${page + 1} / ${pages}`;
    pager.hidden = pages === 1;
  }

  /** @param {number} step */
  function turn(step) {
    page = (page + step + pages) % pages;
    clearTimeout(timer);
    timer = setTimeout(() => turn(1), PAGE_MILLISECONDS);
    draw();
  }

  /** @param {Tournament} latest */
  function show(latest) {
    tournament = latest;
    draw();
  }

  const head = h("header", "", h("h1", "", tournamentName(tournament)), progress);
  const leave = h("a", { href: `/tournament/${id}`, class: "tool", "aria-label": t("app.close") }, icon("close"));
  const foot = h("footer", "", leave, pager, fullScreenButton(signal));
  fill(root, h("div", "wall", head, area, foot));
  const resizing = new ResizeObserver(draw);
  resizing.observe(area);
  document.fonts.addEventListener("loadingdone", draw, { signal });
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    clearTimeout(timer);
  });
  keepUpToDate(root, path, show, signal);
  keepAwake(signal);
  turn(0);
}
