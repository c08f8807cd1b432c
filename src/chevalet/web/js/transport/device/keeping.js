/** Keeping the site on the device, through its service worker: the first download, and new versions. */

import { pause } from "../../lib/dom.js";
import { language } from "../../lib/i18n.js";
import { hasStarted } from "./worker.js";

const RETRY = 5000;
const ROOT = new URL("../../../..", import.meta.url);

/** "no_words" lacks only a word list, "words_full" has no room for it, and "refused" is a browser that keeps no site.
 * @typedef {"unknown" | "fetching" | "cut" | "full" | "no_words" | "words_full" | "ready" | "refused"} State */

/** Fires `change`. The `share` is of the download. */
export const keeping = Object.assign(new EventTarget(), {
  state: /** @type {State} */ ("unknown"),
  share: 0,
});
const workers = navigator.serviceWorker;

/** @param {Partial<typeof keeping>} news */
const note = (news) => Object.assign(keeping, news).dispatchEvent(new Event("change"));

/** Letters would be the one game that is missing on a train, so its words follow the rest, in the page's language.
 * @returns {Promise<State>} */
async function fetchOwnWords() {
  const mayFetch = workers.controller && !(/** @type {any} */ (navigator).connection?.saveData);
  const packs = await (await fetch(new URL("../../../workers/packs.json", import.meta.url))).json();
  for (const part of packs[`words-${language}`]) {
    const address = new URL(part, ROOT);
    const isFetched = mayFetch && (await fetch(address)).ok;
    if (!(await caches.match(address))) return isFetched ? "words_full" : "no_words";
  }
  return "ready";
}

/** @param {Partial<typeof keeping>} news */
async function hear(news) {
  if (news.state !== "ready") note(news);
  else note({ state: await fetchOwnWords().catch(() => /** @type {State} */ ("no_words")) });
}

async function keep() {
  const scope = "server" in document.documentElement.dataset ? "/" : ROOT.href;
  workers.onmessage = ({ data }) => hear(data);
  while (!["ready", "full", "words_full"].includes(keeping.state)) {
    try {
      await workers.register(new URL("service-worker.js", ROOT), { scope });
      (await workers.ready).active?.postMessage("complete");
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      note({ state: "cut" });
    }
    await pause(RETRY);
  }
}

keep().catch(() => note({ state: "refused" }));

/** Change to a new version if one is waiting, and look for the next. The page is loaded again, so no game may be shown.
 * While this version is still loading Python, the browser would put the change off, perhaps into the next game.
 * @param {AbortSignal} signal */
export async function takeNewVersion(signal) {
  const isQuiet = hasStarted || keeping.state === "cut";
  const found = await workers?.getRegistration(ROOT).catch(() => undefined);
  if (!found?.waiting || !workers.controller || !isQuiet || signal.aborted) return void found?.update().catch(() => {});
  workers.addEventListener("controllerchange", () => location.reload());
  found.waiting.postMessage("take over");
}
