/** What turn notices need of a table with other people: whether the player is looking, and when to offer them. */

import { loadLater } from "../../lib/later.js";
import { recall, remember } from "../../lib/storage.js";
import { isOn, obstacle, refresh, withdraw } from "../../parts/notices/subscription.js";
import { me } from "../../transport/player.js";

const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];
const BEAT = 10 * SECOND;
const IDLE = 5 * MINUTE; // A screen that nobody has touched for so long has been left on.
const SLOW_SECONDS = 3600;
const ABSENT_BEATS = 3;
const KEPT_TABLES = 20;
const OFFER_AGAIN = 30 * DAY;

/** @typedef {import("../../transport/connection.js").Connection} Connection */

/** The server forgets after some seconds, so a page that is hidden, closed or cut off need say nothing.
 * @param {Connection} connection @param {AbortSignal} signal */
function sayWhileLooking(connection, signal) {
  let touchedAt = Date.now();
  const say = () => document.hidden || Date.now() - touchedAt > IDLE || connection.signalOthers({ type: "looking" });
  const touched = () => void (touchedAt = Date.now());
  const shown = () => {
    if (document.hidden) return;
    touched();
    say();
    withdraw(connection.id).catch(() => {});
  };
  const timer = setInterval(say, BEAT);
  signal.addEventListener("abort", () => clearInterval(timer));
  for (const name of ["pointerdown", "pointermove", "keydown"])
    addEventListener(name, touched, { signal, capture: true });
  document.addEventListener("visibilitychange", shown, { signal });
  connection.on("socket", say, signal);
  shown();
}

/** @param {Connection} connection @param {AbortSignal} signal */
function keepBadge(connection, signal) {
  const isAwaited = () => connection.view.turn === connection.view.you && !connection.view.paused;
  /** @type {boolean | undefined} */
  let wasAwaited;
  const follow = () => {
    if (wasAwaited === isAwaited()) return;
    wasAwaited = isAwaited();
    refresh();
    if (!wasAwaited) withdraw(connection.id).catch(() => {});
  };
  connection.on("view", follow, signal);
  follow();
}

/** Whether this browser first showed a table over an hour ago. @param {string} id */
function wasShownLongAgo(id) {
  /** @type {Record<string, number>} */
  const firstShown = { [id]: Date.now(), ...recall("first_shown", {}) };
  remember("first_shown", Object.fromEntries(Object.entries(firstShown).slice(0, KEPT_TABLES)));
  return Date.now() - firstShown[id] > SLOW_SECONDS * SECOND;
}

/** A game is slow if its timer says so. With no timer, it is if the player comes back to it much later, or if it waits
 * for somebody who is not there. @param {Connection} connection @param {AbortSignal} signal @returns {Promise<void>} */
function untilSlow(connection, signal) {
  return new Promise((resolve) => {
    const seconds = connection.view.setup.turn_seconds;
    if (seconds ? seconds >= SLOW_SECONDS : wasShownLongAgo(connection.id)) return resolve();
    if (seconds) return;
    const isWaiting = () => {
      const { turn, you, seats } = connection.view;
      return turn !== null && turn !== you && seats[turn].kind === "human" && !connection.present.includes(turn);
    };
    let beats = 0;
    const timer = setInterval(() => (beats = isWaiting() ? beats + 1 : 0) >= ABSENT_BEATS && resolve(), BEAT);
    signal.addEventListener("abort", () => clearInterval(timer));
  });
}

/** @param {Connection} connection @param {HTMLElement} messages @param {AbortSignal} signal */
export async function attend(connection, messages, signal) {
  if (signal.aborted) return;
  sayWhileLooking(connection, signal);
  keepBadge(connection, signal);
  if (connection.view.status === "finished") return;
  await untilSlow(connection, signal);
  const wasOffered = Date.now() - recall("notices_offered", 0) < OFFER_AGAIN;
  if (connection.token || isOn() || wasOffered || obstacle() === "unsupported") return;
  /** @type {[typeof import("../../parts/notices/offer.js"), Me | null]} */
  const [{ offer }, player] = await Promise.all([loadLater("parts/notices/offer.js"), me()]);
  if (signal.aborted || !player) return;
  const element = offer(player.id, () => remember("notices_offered", Date.now()));
  messages.append(element);
  signal.addEventListener("abort", () => element.remove());
}
