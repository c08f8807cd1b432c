/** Moving between screens without loading the page again. */

import { fill, h } from "./dom.js";
import { t } from "./i18n.js";

/** @type {[RegExp, ScreenFunction][]} */
let routes = [];
let current = new AbortController();

/** Show the screen of the current address. */
export async function show() {
  current.abort();
  const { signal } = (current = new AbortController());
  document.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
  document.title = "Chevalet";
  // Each screen has a root of its own, so one that answers late draws into nothing.
  const root = h("div", "screen");
  fill(/** @type {HTMLElement} */ (document.getElementById("screen")), root);
  scrollTo(0, 0);
  const [pattern, screen] = routes.find(([it]) => it.test(location.pathname)) ?? routes[0];
  try {
    await screen(root, signal, pattern.exec(location.pathname)?.[1] ?? "");
  } catch (error) {
    showFailure(root, /** @type {Error} */ (error).message);
  }
}

/** @param {HTMLElement} root @param {string} message */
export function showFailure(root, message) {
  const home = h("a", { href: "/", class: "button primary" }, t("app.home"));
  fill(
    root,
    h("div", "page", h("section", "panel", h("h1", "", "Chevalet"), h("p", { role: "alert" }, message), home)),
  );
}

/** @param {string} path */
export function go(path, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  return show();
}

/** @param {[RegExp, ScreenFunction][]} table */
export function start(table) {
  routes = table;
  addEventListener("popstate", show);
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const isPlain = !event.ctrlKey && !event.metaKey && !event.shiftKey && !link?.download;
    if (link?.origin === location.origin && isPlain && routes.some(([it]) => it.test(link.pathname))) {
      event.preventDefault();
      go(link.href);
    }
  });
  return show();
}
