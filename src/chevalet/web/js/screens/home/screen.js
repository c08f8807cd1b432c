/** The home page: play now, a table for friends, the tables in progress, and ways to learn. */

import { pieceRow, SKINS } from "../../games/index.js";
import { isOnDevice } from "../../lib/address.js";
import { fill, h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { loadLater } from "../../lib/later.js";
import { recall } from "../../lib/storage.js";
import { button, dialog, iconButton } from "../../lib/widgets.js";
import { holdTaps } from "../../parts/hold-taps.js";
import { faceOf } from "../../parts/people/avatar.js";
import { changeLanguage, preferences } from "../../parts/preferences.js";
import { summon } from "../../parts/summons.js";
import { games, request } from "../../transport/api.js";
import { poll } from "../../transport/polling.js";
import { continueLink } from "./continue.js";
import { askForCode } from "./join-by-code.js";
import { listCircles } from "./my-circles.js";
import { findTables, listTables } from "./my-tables.js";
import { chosenGame, playPanel } from "./play-panel.js";
import { toContinue } from "./solo-results.js";

/** @param {HTMLElement} account */
function corner(account) {
  const other = language === "fr" ? "en" : "fr";
  const translate = () => changeLanguage(other);
  return h(
    "div",
    "corner",
    account,
    button(other === "fr" ? "Français" : "English", translate, { class: "tool", lang: other }),
    iconButton("menu", t("app.preferences"), () => dialog(t("app.preferences"), preferences())),
  );
}

/** Whether this browser knows of a puzzle of today's that was solved. */
function isPuzzleDone() {
  /** @type {Wire["PuzzleResult"][]} */
  const results = [...recall("puzzles.results", []), ...recall("puzzles.unsent", [])];
  const isToday = (/** @type {string} */ day) => new Date(`${day}T12:00`).toDateString() === new Date().toDateString();
  return results.some(({ kind, key, outcome }) => kind === "daily" && outcome !== "given_up" && isToday(key));
}

/** @param {string} key @param {string} href */
function link(key, href) {
  const label = t(`home.link_${key}`);
  if (key !== "puzzle" || !isPuzzleDone()) return h("a", { href }, icon(key), label);
  return h("a", { href }, icon("check"), h("span", "holder", label, h("span", "done", t("solo.puzzle_done"))));
}

/** @param {HTMLElement} links */
function showLinks(links) {
  const game = chosenGame();
  const places = { learn: `/learn/${game}`, puzzle: "/puzzle", review: "/review" };
  fill(
    links,
    h("h2", "", t("real.title")),
    h("a", { href: "/pad" }, icon("pad"), t("real.pad")),
    link("hint", `/solver?game=${game}`),
    h("h2", "", t("real.more")),
    !isOnDevice && button([icon("code"), t("home.link_code")], askForCode, { class: null }),
    !isOnDevice && h("a", { href: "/c" }, icon("circle"), t("home.link_circle")),
    Object.entries(places).map(([key, href]) => link(key, href)),
    h("a", { href: "/me/statistics" }, icon("cup"), t("player.statistics")),
  );
}

/** On a device, how it stands. On a server, the way to play without it, where the browser and the server allow that.
 * @param {AbortSignal} signal @returns {Promise<HTMLElement | null>} */
async function aboutDevice(signal) {
  if (isOnDevice) return (await loadLater("screens/home/on-device.js")).devicePanel(signal);
  const href = "serviceWorker" in navigator && (await request("GET", "/api/device")).address;
  return href && h("a", { class: "button wide to-device", href }, t("app.on_device"));
}

/** @param {Me} player */
function followTournaments({ tables }) {
  tables.some((it) => it.tournament && it.status !== "finished" && summon(it.id));
}

/** @type {ScreenFunction} */
export async function homeScreen(root, signal) {
  const finding = findTables();
  const known = await games();
  const links = h("nav", "links");
  const play = playPanel(known, signal, () => showLinks(links));
  showLinks(links);
  const title = h(
    "header",
    "hero",
    h("h1", { "aria-label": "Chevalet" }, pieceRow(SKINS.letters, [..."CHEVALET"])),
    h("p", "", t("home.tagline")),
  );
  const [tables, circles] = [
    h("section", { class: "panel", hidden: true }),
    h("section", { class: "panel", hidden: true }),
  ];
  const account = h("a", { class: "tool account", href: "/me" }, icon("person"), t("player.title"));
  const home = h("div", "page home", corner(account), title, play.element, tables, circles, links);
  fill(root, home);
  aboutDevice(signal).then(
    (it) => it && home.append(it),
    () => {},
  );
  const moved = () => [tables, circles, links].forEach((it) => holdTaps(it));
  /** @param {MyTable | null} table */
  const offer = (table) => {
    title.querySelector(".continue")?.remove();
    if (table) title.append(continueLink(table));
    home.classList.toggle("continuing", table !== null);
  };
  /** @param {import("./my-tables.js").Found} found */
  const show = (found) => {
    const [{ player }, unfinished] = [found, toContinue(found.tables)];
    play.show(found.tables);
    offer(unfinished);
    if (player) fill(account, faceOf(player.face), t("player.title"));
    listCircles(circles, player?.circles ?? []);
    if (!circles.hidden) moved();
    const forgotten = (/** @type {MyTable} */ table) => table === unfinished && offer(null);
    listTables(tables, found, signal, { retry: () => findTables().then(show), moved, forgotten });
  };
  const found = await finding;
  show(found);
  if (found.player?.circles.length) poll("/api/me", { answered: followTournaments }, signal);
}
