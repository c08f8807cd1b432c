/** Fetching a module when it is first wanted, with its sentences and styles. Paths start from `js/`. */

import { isOnDevice } from "./address.js";
import { h } from "./dom.js";
import { addSentences, t } from "./i18n.js";
import { NEEDS } from "./needs.js";
import { Refusal } from "./refusal.js";

/** @type {Map<string, Promise<unknown>>} */
const fetched = new Map();
/** @type {Map<string, number>} */
const failures = new Map();

export const offline = () => new Refusal("offline", t(isOnDevice ? "app.not_fetched" : "app.offline"));

/** @param {string} path */
async function fetchFile(path) {
  const { href } = new URL(`../${path}`, import.meta.url);
  if (path.endsWith(".js")) return import(href);
  if (path.endsWith(".css"))
    return new Promise((onload, onerror) =>
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror })),
    );
  const response = await fetch(href);
  if (!response.ok) throw new Error(`${path} was refused`);
  addSentences(await response.json());
}

/** Ask at once for all that a module needs, and not import by import with a round trip for each level.
 * @param {string} path */
export function fetchNeeds(path) {
  for (const file of NEEDS[path].filter((it) => !fetched.has(it))) {
    const fetching = fetchFile(file);
    fetched.set(file, fetching);
    fetching.catch(() => fetched.delete(file));
  }
  return Promise.all(NEEDS[path].map((it) => fetched.get(it)));
}

/** A browser never asks again for a module that it failed to get, so it takes a new page, once files can be had.
 * @param {AbortSignal} [signal] */
export async function reloadIfReachable(signal) {
  const response = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (!response?.ok) throw offline();
  if (!signal?.aborted) location.reload();
}

/** Each new try has an address of its own. That does not mend what the module imports. @param {string} path */
export async function loadLater(path) {
  const tries = failures.get(path) ?? 0;
  try {
    const [module] = await Promise.all([import(`../${path}${tries ? `?try=${tries}` : ""}`), fetchNeeds(path)]);
    return module;
  } catch {
    failures.set(path, tries + 1);
    if (tries) await reloadIfReachable();
    throw offline();
  }
}
