/** Requests to the server. */

import { language, t } from "./i18n.js";

const PATIENCE = 60_000;

export class Refusal extends Error {
  /** @param {string} reason @param {string} message */
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] A file goes as it is, anything else as JSON.
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, token) {
  /** @type {Record<string, string>} */
  const headers = { "Accept-Language": language, "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  let response, answer;
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    response = await fetch(path, { method, headers, body: sent, signal: AbortSignal.timeout?.(PATIENCE) });
    answer = await response.json();
  } catch {
    throw new Refusal("offline", t("app.offline"));
  }
  if (!response.ok) throw new Refusal(answer.reason, answer.message);
  return answer;
}

/** @type {Record<string, GameInfo> | undefined} */
let known;

/** @returns {Promise<Record<string, GameInfo>>} */
export async function games() {
  return (known ??= await request("GET", "/api/games"));
}
