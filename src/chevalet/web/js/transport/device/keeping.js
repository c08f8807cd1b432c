/** Keeping the site on the device, through its service worker: the first download, and new versions. */

import { pause } from "../../lib/dom.js";
import { language } from "../../lib/i18n.js";
import { hasStarted } from "./worker.js";

const RETRY = 5000;
const ROOT = new URL("../../../..", import.meta.url);

/** Fires `change`. The `share` is of the download, "no_words" lacks only a word list, and "refused" is a browser
 * that keeps no site. */
export const keeping = Object.assign(new EventTarget(), {
  state: /** @type {"unknown" | "fetching" | "cut" | "full" | "no_words" | "ready" | "refused"} */ ("unknown"),
  share: 0,
});
const workers = navigator.serviceWorker;

/** @param {Partial<typeof keeping>} news */
const note = (news) => Object.assign(keeping, news).dispatchEvent(new Event("change"));

/** Letters would be the one game that is missing on a train, so its words follow the rest, in the page's language. */
async function fetchOwnWords() {
  const get = /** @type {any} */ (navigator).connection?.saveData ? caches.match.bind(caches) : fetch;
  const packs = await (await fetch(new URL("../../../workers/packs.json", import.meta.url))).json();
  for (const part of packs[`words-${language}`]) if (!(await get(new URL(part, ROOT)))?.ok) return false;
  return true;
}

/** @param {Partial<typeof keeping>} news */
async function hear(news) {
  const lacksWords = news.state === "ready" && !(await fetchOwnWords().catch(() => false));
  note(lacksWords ? { state: "no_words" } : news);
}

async function keep() {
  const scope = "server" in document.documentElement.dataset ? "/" : ROOT.href;
  workers.onmessage = ({ data }) => hear(data);
  while (keeping.state !== "ready" && keeping.state !== "full") {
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
