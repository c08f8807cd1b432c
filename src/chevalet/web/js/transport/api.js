/** Requests to the server. */

import { language, t } from "../lib/i18n.js";
import { Refusal } from "../lib/refusal.js";

// Milliseconds before a request is given up. A server queues the solver's jobs for up to three minutes.
const [PATIENCE, LONG_PATIENCE, QUEUE_PATIENCE] = [15_000, 60_000, 240_000];
const SLOW = /\/(hint|puzzles|record)\b/;

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] A file goes as it is, anything else as JSON.
 * @param {string} [token] A seat's. Without one, the request is made as the player whose cookie this browser has.
 * @param {{signal?: AbortSignal, patience?: number, key?: string, more?: Record<string, string>}} [options]
 * `key` is an Idempotency-Key, and `more` are other headers.
 * @returns {Promise<any>}
 */
export async function request(method, path, body, token, { signal, patience, key, more } = {}) {
  // Another site cannot send X-Chevalet, and the server takes the cookie only with it.
  /** @type {Record<string, string>} */
  const headers = { "Accept-Language": language, "Content-Type": "application/json", "X-Chevalet": "1", ...more };
  if (key) headers["Idempotency-Key"] = key;
  if (token) headers.Authorization = `Bearer ${token}`;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience ?? (SLOW.test(path) ? LONG_PATIENCE : PATIENCE));
  signal?.addEventListener("abort", () => stop.abort(), { signal: stop.signal });
  let response, answer;
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    response = await fetch(path, { method, headers, body: sent, signal: stop.signal });
    answer = await response.json();
  } catch {
    throw new Refusal("offline", t("app.offline"));
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Refusal(answer.reason, answer.message, response.status);
  return answer;
}

/** Ask for a job of the solver's, and keep its place in the server's queue. When `signal` ends, the job gives up
 * that place and one of the browser's few connections, and then neither answers nor fails.
 * @param {string} method @param {string} path @param {unknown} body @param {AbortSignal | undefined} signal
 * @returns {Promise<any>} */
export function queued(method, path, body, signal) {
  return request(method, path, body, undefined, { signal, patience: QUEUE_PATIENCE }).catch((error) =>
    signal?.aborted ? new Promise(() => {}) : Promise.reject(error),
  );
}

/** @type {Record<string, GameInfo> | undefined} */
let known;

/** @returns {Promise<Record<string, GameInfo>>} */
export async function games() {
  return (known ??= await request("GET", "/api/games"));
}
