/** Moving between screens without loading the page again. A screen's modules are fetched when it is first shown. */

import { addressIn, here, linkTo } from "./address.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { fetchModule, loadLater, offline, reloadIfReachable } from "./later.js";
import { button, deviceLink } from "./widgets.js";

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

/** @param {string} path */
const routeOf = (path) => routes.find(([pattern]) => pattern.test(path));

/** @param {string} folder @returns {Promise<Record<string, ScreenFunction>>} */
function load(folder) {
  /** @type {Promise<never>} */
  const tooLate = new Promise((_, reject) => setTimeout(reject, PATIENCE));
  return Promise.race([fetchModule(`screens/${folder}/screen.js`), tooLate]);
}

/** Start fetching a screen that is about to be shown. A failure is left for then. @param {string} folder */
export const prepare = (folder) => load(folder).catch(() => {});

/** A screen reader is told of a new screen by the focus, which goes to its heading unless the screen has a better place.
 * @param {HTMLElement} root @param {AbortSignal} signal */
function focusHeading(root, signal) {
  const observer = new MutationObserver(() => {
    const heading = root.querySelector("h1");
    if (!heading) return;
    observer.disconnect();
    if (document.activeElement === document.body)
      Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
  });
  observer.observe(root, { childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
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
  if (mayReload) focusHeading(root, signal);
  const path = here().pathname;
  const route = routeOf(path);
  if (!route) return showFailure(root, t("load.unknown"));
  try {
    const [pattern, folder, name] = route;
    const screens = await load(folder).catch(() => (mayReload ? reloadIfReachable(signal) : Promise.reject(offline())));
    const isGuarded = "membersOnly" in document.documentElement.dataset && folder !== "match";
    if (isGuarded && (await (await loadLater("screens/home/strangers.js")).turnAway(root))) return;
    if (screens && !signal.aborted) await screens[name](root, signal, pattern.exec(path)?.[1] ?? "");
  } catch (error) {
    showFailure(root, /** @type {Error} */ (error).message, show);
  }
}

/** @param {HTMLElement} root @param {string} message @param {() => unknown} [retry] If another try may work. */
export function showFailure(root, message, retry) {
  const again = retry && button(t("load.retry"), retry, { class: "button primary" });
  const home = h("a", { href: "/", class: retry ? "button" : "button primary" }, t("app.home"));
  const content = [h("h1", "", "Chevalet"), h("p", { role: "alert" }, message), again, retry && deviceLink(), home];
  fill(root, h("div", "page", h("section", "panel failure", content)));
}

/** Change the address, and leave the screen as it is. @param {string} path @param {unknown} [state] */
export function pushAddress(path, state = null) {
  clearTimeout(rewriting);
  history.pushState(state, "", linkTo(path));
}

/** Rewrite the address in place. Safari refuses when that is done very often, so it is then done a little later.
 * @param {string} path */
export function replaceAddress(path) {
  clearTimeout(rewriting);
  try {
    history.replaceState(history.state, "", linkTo(path));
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
  const first = routeOf(here().pathname);
  if (first) prepare(first[1]);
  await ready;
  addEventListener("popstate", () => {
    clearTimeout(rewriting);
    if (!follower?.()) show();
  });
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const isPlain = !event.ctrlKey && !event.metaKey && !event.shiftKey && !link?.download;
    const address = link?.href && addressIn(new URL(link.href));
    if (address && isPlain && routeOf(address.pathname)) {
      event.preventDefault();
      go(address.pathname + address.search + address.hash);
    }
  });
  await show();
}
