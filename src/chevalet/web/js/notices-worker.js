/** The service worker that shows turn notices. It controls no page. Browsers keep its address, which must not change. */

const notifier = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ANSWER_MILLISECONDS = 400;

/** @param {{table: string, title: string, body: string, language: string, waiting: number, night: number[]}} notice */
async function showNotice({ table, title, body, language, waiting, night: [dusk, dawn] }) {
  // A phone that was off may get in the night what was sent by day.
  const hour = new Date().getHours();
  const silent = hour >= dusk || hour < dawn;
  // Without `renotify`, a notice replaces the last in silence, or not at all. With it, closing one may take both.
  if (!("renotify" in Notification.prototype))
    for (const earlier of await notifier.registration.getNotifications({ tag: table })) earlier.close();
  const options = {
    body,
    tag: table,
    data: table,
    lang: language,
    silent,
    renotify: true,
    icon: "/icons/icon-192.png",
  };
  await notifier.registration.showNotification(title, options);
  await navigator.setAppBadge?.(waiting).catch(() => {});
}

/** Ask a window where it is now, which its `url` does not say. One that is asleep, or is not the game, does not answer.
 * @param {WindowClient} client @returns {Promise<string | null>} */
function pathOf(client) {
  const { port1, port2 } = new MessageChannel();
  client.postMessage({ where: true }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_MILLISECONDS, null);
  });
}

/** Use the window that shows the table, or else the one that was used last, or else a new one. @param {string} path */
async function openTable(path) {
  const windows = await notifier.clients.matchAll({ type: "window", includeUncontrolled: true });
  const paths = await Promise.all(windows.map(pathOf));
  const chosen = windows[paths.includes(path) ? paths.indexOf(path) : paths.findIndex(Boolean)];
  chosen?.postMessage({ open: path });
  await (chosen ? chosen.focus() : notifier.clients.openWindow(path));
}

notifier.addEventListener("install", () => notifier.skipWaiting());
notifier.addEventListener("push", (event) => event.waitUntil(showNotice(event.data?.json())));
notifier.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(`/t/${event.notification.data}`));
});
