/** Requests to the page's host, which is a server or the device itself. */

import { isOnDevice } from "../lib/address.js";
import { language } from "../lib/i18n.js";
import { loadLater, offline } from "../lib/later.js";
import { Refusal } from "../lib/refusal.js";

// Milliseconds before a request is given up. A server queues the solver's jobs for up to three minutes.
const [PATIENCE, LONG_PATIENCE, QUEUE_PATIENCE] = [15_000, 60_000, 240_000];
const SLOW = /\/(hint|puzzles|record)\b/;

/** `key` is an Idempotency-Key, and `more` are other headers. A job that `isLong` is stopped when its signal ends.
 * @typedef {{signal?: AbortSignal, patience?: number, key?: string, more?: Record<string, string>, isLong?: boolean}} Options */

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] A file goes as it is, anything else as JSON.
 * @param {string} [token] A seat's. Without one, the request is made as the player whose cookie this browser has.
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, token, options = {}) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const { status, body: answer } = isOnDevice
    ? await (await loadLater("transport/device/link.js")).ask(method, path, sent, options)
    : await askServer(method, path, sent, token, options);
  if (status >= 300) throw new Refusal(answer.reason, answer.message, status);
  return answer;
}

/** @param {string} method @param {string} path @param {Blob | string} sent @param {string | undefined} token
 * @param {Options} options */
async function askServer(method, path, sent, token, { signal, patience, key, more }) {
  // Another site cannot send X-Chevalet, and the server takes the cookie only with it.
  /** @type {Record<string, string>} */
  const headers = { "Accept-Language": language, "Content-Type": "application/json", "X-Chevalet": "1", ...more };
  if (key) headers["Idempotency-Key"] = key;
  if (token) headers.Authorization = `Bearer ${token}`;
  // A server for members only lets in those who came by a table's link or a circle's.
  const invitation = /(?:\/t\/|table=|#join=)([\w-]+)/.exec(globalThis.location?.href);
  if (invitation) headers.Invitation = invitation[1];
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience ?? (SLOW.test(path) ? LONG_PATIENCE : PATIENCE));
  signal?.addEventListener("abort", () => stop.abort(), { signal: stop.signal });
  try {
    const response = await fetch(path, { method, headers, body: sent, signal: stop.signal });
    return { status: response.status, body: await response.json() };
  } catch {
    throw offline();
  } finally {
    clearTimeout(timer);
  }
}

/** Ask for a job of the solver's, and keep its place in the server's queue. When `signal` ends, the job gives up
 * that place and one of the browser's few connections, and then neither answers nor fails.
 * @param {string} method @param {string} path @param {unknown} body @param {AbortSignal | undefined} signal
 * @returns {Promise<any>} */
export function queued(method, path, body, signal) {
  return request(method, path, body, undefined, { signal, patience: QUEUE_PATIENCE, isLong: true }).catch((error) =>
    signal?.aborted ? new Promise(() => {}) : Promise.reject(error),
  );
}

/** @type {Record<string, GameInfo> | undefined} */
let known;

/** @returns {Promise<Record<string, GameInfo>>} */
export async function games() {
  // A device has them in a file, so that its home page does not wait for Python.
  const fromFile = () => fetch(new URL("../../games.json", import.meta.url)).then((it) => it.json());
  return (known ??= await (isOnDevice
    ? fromFile().catch(() => Promise.reject(offline()))
    : request("GET", "/api/games")));
}
