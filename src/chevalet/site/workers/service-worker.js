/** Keeps one whole version of the site, and answers from it. On a server, it also stands in for pages that fail. */

/* global SITE */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(".", location.href).href;
const CACHE = `chevalet ${ROOT}`;
const AT_ONCE = 6;
const [FILE_PATIENCE, PAGE_PATIENCE] = [180_000, 6000];

/** The fetches under way. @type {Map<string, Promise<Response>>} */
const fetching = new Map();
/** @type {Promise<void> | null} */
let completing = null;
/** Whether a file could not be kept on this visit. */
let isFull = false;
/** Versions share a cache, so only the one in charge deletes from it. */
let isInstalling = false;

/** The word list or the photo reader that a file is part of. Each is fetched only once it is wanted.
 * @param {string} path */
const extraOf = (path) => /^(runtime\/words-\w+|photo)\b/.exec(path)?.[1];

/** @param {string} path */
const stored = (path) => caches.match(ROOT + path, { cacheName: CACHE }).catch(() => undefined);

const storedPaths = async () => (await (await caches.open(CACHE)).keys()).map((it) => it.url.slice(ROOT.length));

/** @param {(path: string) => boolean} isUnwanted */
async function drop(isUnwanted) {
  const cache = await caches.open(CACHE);
  for (const path of (await storedPaths()).filter(isUnwanted)) await cache.delete(ROOT + path);
}

/** Part of a version, or of an extra, is of no use with no network, and games need its room. */
async function dropUnfinished() {
  const unfinished = (await stock()).missing.map(extraOf);
  isFull ||= unfinished.length > 0;
  await drop((it) => (it in SITE.files ? unfinished.includes(extraOf(it)) : !worker.registration.waiting));
}

/** @param {string} path @param {Response} response */
async function store(path, response) {
  // Only a file that was put can leave something to drop. A drop for each of the rest would run into the next visit.
  if (isFull) return;
  await (await caches.open(CACHE)).put(ROOT + path, response).catch(() => (isFull = true));
  if (isFull && !isInstalling) await dropUnfinished();
}

/** @param {string} path */
async function fetchAndStore(path) {
  const options = { integrity: SITE.files[path][1], signal: AbortSignal.timeout(FILE_PATIENCE) };
  // What the page has just fetched is in the browser's own cache. But that may also hold a captive portal's page.
  const get = (/** @type {RequestCache} */ cache) => fetch(ROOT + path, { ...options, cache });
  const answer = await get("force-cache").catch(() => get("reload"));
  const headers = { "Content-Type": answer.headers.get("Content-Type") ?? "" };
  const response = new Response(await answer.arrayBuffer(), { headers });
  // With no room to keep it, it still serves this visit.
  await store(path, response.clone()).catch(() => {});
  return response;
}

/** @param {string} path */
async function file(path) {
  const found = await stored(path);
  if (found) return found;
  const coming = fetching.get(path) ?? fetchAndStore(path).finally(() => fetching.delete(path));
  fetching.set(path, coming);
  return (await coming).clone();
}

/** The files that this version needs, and those of them that are missing. It needs the extras that any has had. */
async function stock() {
  const had = await storedPaths();
  const wanted = Object.keys(SITE.files).filter((it) => !extraOf(it) || had.map(extraOf).includes(extraOf(it)));
  return { wanted, missing: wanted.filter((it) => !had.includes(it)) };
}

/** Fetch what is missing, and return what there was no room for. @param {(share: number) => void} progress */
async function complete(progress) {
  const { wanted, missing } = await stock();
  const bytes = (/** @type {string[]} */ paths) => paths.reduce((sum, it) => sum + SITE.files[it][0], 0);
  let left = bytes(missing);
  const work = async () => {
    for (let path = missing.shift(); path && !isFull; path = missing.shift()) {
      progress(1 - left / bytes(wanted));
      await file(path);
      left -= bytes([path]);
    }
  };
  for (const outcome of await Promise.allSettled(Array.from({ length: AT_ONCE }, work)))
    if (outcome.status === "rejected") throw outcome.reason;
  return (await stock()).missing;
}

async function installOverOlder() {
  isInstalling = true;
  if ((await complete(() => {})).length) {
    worker.registration.active?.postMessage("no room");
    throw new Error("There is no room for this version");
  }
  isInstalling = false;
}

/** @param {{state: string, share?: number}} news */
async function tell(news) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true }))
    if (page.url.startsWith(ROOT)) page.postMessage(news);
}

async function completeAndTell() {
  try {
    const missing = await complete((share) => tell({ state: "fetching", share }));
    await tell({ state: missing.every(extraOf) ? "ready" : "full" });
  } catch (error) {
    await tell({ state: /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "cut" });
  }
}

/** Take the old version's place, unless another tab is using it. */
async function takeOver() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((it) => it.url.startsWith(worker.registration.scope)).length <= 1) await worker.skipWaiting();
}

/** A still newer version may be filling the same cache, and will then do this in its turn. */
async function dropOtherVersions() {
  if (!worker.registration.installing && !worker.registration.waiting) await drop((it) => !(it in SITE.files));
}

/** @param {string} text */
function asPage(text) {
  const policy = SITE.serverPage ? { "Content-Security-Policy": "frame-ancestors 'none'" } : null;
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8", ...policy } });
}

/** Ask the network for a page. If it fails or is slow, and a proxy may say so in its place, answer with this one.
 * @param {Request} request @param {string} page */
async function fetchPageOr(request, page) {
  const tooLate = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE));
  /** @type {Response | undefined} */
  const response = await Promise.race([fetch(request), tooLate]).catch(() => undefined);
  return response && response.status < 500 ? response : asPage(page);
}

/** Until this version is whole, the site may have a newer one and no longer the rest of this. @param {Request} request */
async function ownPage(request) {
  isFull = false;
  const isWhole = await stock().then(
    (it) => it.missing.every(extraOf),
    () => false,
  );
  return isWhole ? asPage(SITE.page) : fetchPageOr(request, SITE.page);
}

// A first version takes charge at once, and fills up behind the page. A later one waits until it is whole.
worker.addEventListener("install", (event) => worker.registration.active && event.waitUntil(installOverOlder()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => worker.clients.claim())));

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOver());
  else if (event.data === "no room") event.waitUntil(dropUnfinished());
  else event.waitUntil((completing ??= completeAndTell().finally(() => (completing = null))));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const path = address.startsWith(ROOT) ? address.slice(ROOT.length) : null;
  if (path !== null && Object.hasOwn(SITE.files, path)) event.respondWith(file(path));
  else if (request.mode !== "navigate" || request.method !== "GET") return;
  else if (path === "" || path === "index.html") event.respondWith(ownPage(request));
  else if (path === null && SITE.serverPage && !/^\/(api|healthz|metrics)\b/.test(new URL(address).pathname))
    event.respondWith(fetchPageOr(request, SITE.serverPage));
});
