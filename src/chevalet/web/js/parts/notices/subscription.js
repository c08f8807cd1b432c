/** This browser's subscription to turn notices. Once loaded, it keeps that and the app's badge up to date, and follows
 * a tap on a notice. The players who share a browser share a subscription, and each turns their own notices on. */

import { here, isOnDevice } from "../../lib/address.js";
import { language } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { recall, remember } from "../../lib/storage.js";
import { request } from "../../transport/api.js";
import { lastKnownPlayer } from "../../transport/player.js";

// No page is in this scope, so the worker of the game that runs on a device keeps them all.
const [WORKER, SCOPE] = ["/js/notices-worker.js", "/js/notices/"];
const ROUTE = "/api/me/notices";

/** What the server was last told by this page. */
let said = "";
let updating = Promise.resolve();

/** The ids of the players who have asked for notices here. @returns {string[]} */
const notified = () => recall("notified", []);

/** @param {string} id @param {boolean} isWanted */
function noteWish(id, isWanted) {
  const ids = [...notified().filter((it) => it !== id), ...(isWanted ? [id] : [])];
  remember("notified", ids.length ? ids : null);
}

/** Why this browser cannot get notices as things stand, if it cannot. */
export function obstacle() {
  if (!isSecureContext) return "plain_http";
  // Only Apple's phones and tablets have `standalone`, which is true on the Home Screen.
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator))
    return /** @type {any} */ (navigator).standalone === false ? "iphone" : "unsupported";
  return Notification.permission === "denied" ? "blocked" : null;
}

/** Whether the current player has asked for notices here, and the browser still allows them. */
export const isOn = () =>
  notified().includes(lastKnownPlayer()?.id ?? "") && !obstacle() && Notification.permission === "granted";

/** @param {Wire["NoticeStatus"]} status */
function showBadge({ waiting }) {
  navigator.setAppBadge?.(waiting).catch(() => {});
}

/** @returns {Promise<ServiceWorkerRegistration>} */
async function activeWorker() {
  const registration = await navigator.serviceWorker.register(WORKER, { scope: SCOPE });
  const coming = registration.installing ?? registration.waiting;
  while (!registration.active && coming && coming.state !== "redundant")
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  return registration;
}

const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
const circumstances = () => `${lastKnownPlayer()?.id} ${language} ${timeZone()}`;

/** A browser that is subscribed already gives the same subscription again. */
async function subscribe() {
  const [{ pushManager }, { key }] = await Promise.all([activeWorker(), request("GET", `${ROUTE}/key`)]);
  const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
  const earlier = await pushManager.getSubscription();
  // The server has a new database, and so a new key.
  if (earlier && `${new Uint8Array(earlier.options.applicationServerKey ?? [])}` !== `${bytes}`)
    await earlier.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
  showBadge(await request("PUT", ROUTE, { ...subscription.toJSON(), time_zone: timeZone() }));
}

/** Call it straight from a press, or Safari will not ask. Return false if the player does not allow notices.
 * @param {string} id The current player's. */
export async function turnOn(id) {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await subscribe();
  said = circumstances();
  noteWish(id, true);
  return true;
}

/** @param {string} id The current player's. */
export async function turnOff(id) {
  await updating;
  const status = await request("DELETE", ROUTE);
  noteWish(id, false);
  if (!notified().length) showBadge(status);
}

/** Tell the server of another language, time zone or address, or else only count the turns that wait. */
async function update() {
  if (!isOn()) return;
  const now = circumstances();
  const status = said === now && (await request("GET", ROUTE));
  // It is off if the player has signed out and in again, or if the push service has dropped the subscription.
  await (status.on ? showBadge(status) : subscribe());
  said = now;
}

/** One at a time, so that a late answer leaves no old count on the badge. What fails is tried at the next. */
export function refresh() {
  updating = updating.then(update).catch(() => {});
}

/** Take away a table's notice. @param {string} tag The table's id. */
export async function withdraw(tag) {
  const registration = isOn() ? await navigator.serviceWorker.getRegistration(SCOPE) : undefined;
  for (const notice of (await registration?.getNotifications({ tag })) ?? []) notice.close();
}

navigator.serviceWorker?.addEventListener("message", ({ data, ports }) => {
  if (data.where && !isOnDevice) ports[0].postMessage(here().pathname);
  else if (data.open && data.open !== here().pathname) go(data.open);
});
document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("player", refresh);
refresh();
