/** Fetching a module when it is first wanted, with its sentences and styles. Paths start from `js/`. */

import { isOnDevice } from "./address.js";
import { h } from "./dom.js";
import { addSentences, t } from "./i18n.js";
import { NEEDS } from "./needs.js";
import { Refusal } from "./refusal.js";

// A quick tunnel refuses any request beyond 200 at once, from all its visitors together.
const MOST_AT_ONCE = 32;

/** @type {Map<string, Promise<unknown>>} */
const fetched = new Map();
/** @type {Map<string, number>} */
const failures = new Map();
/** @type {Function[]} */
const queue = [];
let unfinished = 0;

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

/** @template T @param {() => Promise<T>} job */
async function inTurn(job) {
  if (unfinished++ >= MOST_AT_ONCE) await new Promise((start) => queue.push(start));
  return job().finally(() => {
    unfinished--;
    queue.shift()?.();
  });
}

/** Ask for a module with all that it needs, and not import by import with a round trip for each level.
 * @param {string} path */
export async function fetchModule(path, query = "") {
  const files = NEEDS[path] ?? (await import("./more-needs.js")).NEEDS[path];
  return (await Promise.all([fetchAll(files), inTurn(() => import(`../${path}${query}`))]))[1];
}

/** @param {string[]} files */
export function fetchAll(files) {
  for (const file of files.filter((it) => !fetched.has(it))) {
    const fetching = inTurn(() => fetchFile(file));
    fetched.set(file, fetching);
    fetching.catch(() => fetched.delete(file));
  }
  return Promise.all(files.map((it) => fetched.get(it)));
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
    return await fetchModule(path, tries ? `?try=${tries}` : "");
  } catch {
    failures.set(path, tries + 1);
    if (tries) await reloadIfReachable();
    throw offline();
  }
}
