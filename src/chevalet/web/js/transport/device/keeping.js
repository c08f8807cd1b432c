/** Keeping the site on the device, through its service worker: the first download, and new versions. */

import { pause } from "../../lib/dom.js";
import { language } from "../../lib/i18n.js";

const RETRY = 5000;
const ROOT = new URL("../../../..", import.meta.url);

/** Fires `change`. The `share` is of the download, and "refused" is a browser that keeps no site. */
export const keeping = Object.assign(new EventTarget(), {
  state: /** @type {"unknown" | "fetching" | "cut" | "full" | "ready" | "refused"} */ ("unknown"),
  share: 0,
});
const workers = navigator.serviceWorker;

/** @param {Partial<typeof keeping>} news */
const note = (news) => Object.assign(keeping, news).dispatchEvent(new Event("change"));

/** Letters would be the one game that is missing on a train, so its words follow the rest, in the page's language. */
async function fetchOwnWords() {
  if (/** @type {any} */ (navigator).connection?.saveData) return;
  const packs = await (await fetch(new URL("../../../workers/packs.json", import.meta.url))).json();
  for (const part of packs[`words-${language}`]) await (await fetch(new URL(part, ROOT))).blob();
}

/** @param {Partial<typeof keeping>} news */
async function hear(news) {
  if (news.state === "ready") await fetchOwnWords().catch(() => {});
  note(news);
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
 * @param {AbortSignal} signal */
export async function takeNewVersion(signal) {
  const found = await workers?.getRegistration(ROOT).catch(() => undefined);
  if (!found?.waiting || !workers.controller || signal.aborted) return void found?.update().catch(() => {});
  workers.addEventListener("controllerchange", () => location.reload());
  found.waiting.postMessage("take over");
}
