/** Requests that must not be carried out twice, even if the answer is lost and the page is loaded again. */

import { Refusal } from "../lib/refusal.js";
import { recall, remember } from "../lib/storage.js";
import { request } from "./api.js";

/** @typedef {{key: string, path: string, body?: unknown, token?: string}} Unanswered */

/** The request for that purpose whose outcome is not known, if there is one.
 * @param {string} purpose @returns {Unanswered | null} */
export const unanswered = (purpose) => recall(`asked.${purpose}`, null);

/** @param {string} purpose */
export const forgetRequest = (purpose) => remember(`asked.${purpose}`, null);

/** Plain HTTP has no `randomUUID`. */
export function newKey() {
  return [...crypto.getRandomValues(new Uint8Array(24))].map((it) => it.toString(16).padStart(2, "0")).join("");
}

/** POST with an Idempotency-Key that is stored first, and kept until the outcome is known.
 * @param {string} purpose @param {string} path @param {unknown} [body] @param {string} [token] */
export async function postOnce(purpose, path, body, token) {
  const before = unanswered(purpose);
  const isAgain =
    before && JSON.stringify([before.path, before.body, before.token]) === JSON.stringify([path, body, token]);
  const key = isAgain ? before.key : newKey();
  remember(`asked.${purpose}`, { key, path, body, token });
  try {
    const answer = await request("POST", path, body, token, { key });
    forgetRequest(purpose);
    return answer;
  } catch (error) {
    // To be told to slow down says nothing of an earlier try.
    if (error instanceof Refusal && !error.isUnsure && error.status !== 429) forgetRequest(purpose);
    throw error;
  }
}
