/** Moving between screens without loading the page again. A screen's modules are fetched when it is first shown. */

import { Refusal, request } from "./api.js";
import { fill, h } from "./dom.js";
import { addSentences, t } from "./i18n.js";
import { button } from "./widgets.js";

/** An address, the folder of its screen, and the name that the folder's `screen.js` gives to that screen.
 * @typedef {[pattern: RegExp, folder: string, name: string]} Route */

const PATIENCE = 60_000;

/** @type {Route[]} */
let routes = [];
let current = new AbortController();
let isFirstScreen = true;
/** @type {(() => boolean) | null} */
let follower = null;
let rewriting = 0;
/** @type {Map<string, Promise<Record<string, ScreenFunction>>>} */
const fetched = new Map();

/** @param {string} path */
const routeOf = (path) => routes.find(([pattern]) => pattern.test(path));

/** @param {string} href */
function addStyles(href) {
  return new Promise((resolve, reject) => {
    const link = h("link", { rel: "stylesheet", href });
    link.addEventListener("load", resolve);
    link.addEventListener("error", reject);
    document.head.append(link);
  });
}

/** Fetch at once all that the server lists for a screen. Its own module is the first.
 * @param {string} folder @returns {Promise<Record<string, ScreenFunction>>} */
async function fetchScreen(folder) {
  /** @type {{modules: string[], styles: string | null, sentences: boolean}} */
  const { modules, styles, sentences } = JSON.parse(document.getElementById("modules")?.textContent ?? "")[folder];
  const own = [styles && addStyles(styles), sentences && addSentences(folder)];
  const [entry] = await Promise.all([...modules.map((it) => import(it)), ...own]);
  return entry;
}

/** @param {Route} route @returns {Promise<ScreenFunction>} */
async function load([, folder, name]) {
  const fetching = fetched.get(folder) ?? fetchScreen(folder);
  fetched.set(folder, fetching);
  fetching.catch(() => fetched.delete(folder));
  /** @type {Promise<never>} */
  const tooLate = new Promise((_, reject) => setTimeout(reject, PATIENCE));
  return (await Promise.race([fetching, tooLate]))[name];
}

/** Start fetching a screen that is about to be shown. A failure is left for then. @param {string} path */
export async function prepare(path) {
  const route = routeOf(path);
  if (route) await load(route).catch(() => {});
}

/** A browser does not ask again for a module that once failed, so it takes a new page to get it.
 * @param {boolean} mayReload @param {AbortSignal} signal */
async function recoverFromFailedLoad(mayReload, signal) {
  if (!mayReload) throw new Refusal("offline", t("app.offline"));
  await request("GET", "/healthz");
  if (!signal.aborted) location.reload();
}

/** Show the screen of the current address. */
export async function show() {
  current.abort();
  const { signal } = (current = new AbortController());
  const mayReload = !isFirstScreen;
  isFirstScreen = false;
  follower = null;
  document.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
  document.title = "Chevalet";
  // Each screen has a root of its own, so one that answers late draws into nothing.
  const root = h("div", { class: "screen", "data-loading": t("load.waiting") });
  fill(/** @type {HTMLElement} */ (document.getElementById("screen")), root);
  scrollTo(0, 0);
  const path = location.pathname;
  const route = routeOf(path);
  if (!route) return showFailure(root, t("load.unknown"));
  try {
    const screen = await load(route).catch(() => recoverFromFailedLoad(mayReload, signal));
    if (screen && !signal.aborted) await screen(root, signal, route[0].exec(path)?.[1] ?? "");
  } catch (error) {
    showFailure(root, /** @type {Error} */ (error).message, show);
  }
}

/** @param {HTMLElement} root @param {string} message @param {() => unknown} [retry] If another try may work. */
export function showFailure(root, message, retry) {
  const again = retry && button(t("load.retry"), retry, { class: "button primary" });
  const home = h("a", { href: "/", class: retry ? "button" : "button primary" }, t("app.home"));
  const content = [h("h1", "", "Chevalet"), h("p", { role: "alert" }, message), again, home];
  fill(root, h("div", "page", h("section", "panel failure", content)));
}

/** Change the address, and leave the screen as it is. @param {string} path @param {unknown} [state] */
export function pushAddress(path, state = null) {
  clearTimeout(rewriting);
  history.pushState(state, "", path);
}

/** Rewrite the address in place. Safari refuses when that is done very often, so it is then done a little later.
 * @param {string} path */
export function replaceAddress(path) {
  clearTimeout(rewriting);
  try {
    history.replaceState(history.state, "", path);
  } catch {
    rewriting = setTimeout(() => replaceAddress(path), 1000);
  }
}

/** Let the screen that is shown follow Back and Forward itself.
 * @param {() => boolean} follow Returns false for an address that is not its own. */
export function followAddress(follow) {
  follower = follow;
}

/** @param {string} path */
export function go(path, replace = false) {
  if (replace) replaceAddress(path);
  else pushAddress(path);
  return show();
}

/** @param {Route[]} table @param {Promise<unknown>} ready No screen is shown before it, but the first is fetched. */
export async function start(table, ready) {
  routes = table;
  prepare(location.pathname);
  await ready;
  addEventListener("popstate", () => {
    clearTimeout(rewriting);
    if (!follower?.()) show();
  });
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const isPlain = !event.ctrlKey && !event.metaKey && !event.shiftKey && !link?.download;
    if (link?.origin === location.origin && isPlain && routeOf(link.pathname)) {
      event.preventDefault();
      go(link.href);
    }
  });
  await show();
}
