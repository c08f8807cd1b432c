/** Keeping a screen up to date by asking the server again and again, for as long as somebody looks at it. */

import { Refusal } from "../lib/refusal.js";
import { request } from "./api.js";

const MILLISECONDS = 3000;

/** Whether a request failed because the caller may not see that thing. @param {unknown} error */
export const isShutOut = (error) => error instanceof Refusal && [401, 403, 404].includes(error.status);

/**
 * @template T
 * @typedef {object} Listeners
 * @property {(answer: T) => void} answered
 * @property {(isUp: boolean) => void} [link]
 * @property {(error: Refusal) => void} [shutOut] No request follows.
 */

/**
 * Ask for `path` every few seconds while the page is in sight. Return a function that asks at once.
 * Only the latest request counts, so an answer from before a change is never shown after it.
 * @template T @param {string} path @param {Listeners<T>} listeners @param {AbortSignal} signal
 */
export function poll(path, { answered, link, shutOut }, signal) {
  let [timer, latest, isOver] = [0, 0, false];

  function askLater() {
    // Phones that were woken together drift apart.
    timer = setTimeout(askIfSeen, MILLISECONDS * (0.8 + 0.4 * Math.random()));
  }

  async function ask() {
    clearTimeout(timer);
    if (isOver || signal.aborted) return;
    const mine = ++latest;
    const outcome = await request("GET", path).catch((error) => error);
    if (mine !== latest || signal.aborted) return;
    if (isShutOut(outcome)) {
      isOver = true;
      shutOut?.(outcome);
      return;
    }
    askLater();
    link?.(!(outcome instanceof Error));
    if (!(outcome instanceof Error)) answered(outcome);
  }

  function askIfSeen() {
    if (!document.hidden) ask();
  }

  document.addEventListener("visibilitychange", askIfSeen, { signal });
  addEventListener("online", askIfSeen, { signal });
  askLater();
  return ask;
}
