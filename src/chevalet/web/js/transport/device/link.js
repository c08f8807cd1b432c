/** Requests to the device's own host, which runs in a worker. They go one at a time, in order. */

import { pause } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { Refusal } from "../../lib/refusal.js";
import { recall, remember } from "../../lib/storage.js";
import { nextFrom, started } from "./worker.js";

// Python cannot be interrupted. A long job that nobody waits for has this long, and then its worker is replaced.
const GRACE = 2000;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
const changes = new BroadcastChannel("chevalet.device");

/** @param {string} path */
function noteChange(path) {
  changes.postMessage(path);
  // Some browsers ask the player, so this waits until there is something to keep, and is not repeated.
  if (!recall("asked_to_last", false)) navigator.storage?.persist?.().catch(() => {});
  remember("asked_to_last", true);
}

/**
 * @param {string} method @param {string} path @param {Blob | string | undefined} sent
 * @param {{signal?: AbortSignal, key?: string, isLong?: boolean}} options
 * @returns {Promise<import("./worker.js").Answer>}
 */
export function ask(method, path, sent, { signal, key, isLong }) {
  const job = async () => {
    const [worker, body] = await Promise.all([started(), new Response(sent).arrayBuffer()]);
    if (signal?.aborted) throw "crashed"; // Nobody is told.
    worker.postMessage({ method, path, body: new Uint8Array(body), language, key }, [body]);
    const unwanted = new Promise((resolve) => isLong && signal?.addEventListener("abort", resolve));
    const answer = await nextFrom(
      worker,
      unwanted.then(() => pause(GRACE)),
    );
    if (answer.stored) noteChange(path);
    return answer;
  };
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done.catch((failure) => {
    if (failure === "not_fetched") throw new Refusal("no_host", t("app.not_fetched"), 503);
    throw new Refusal("no_host", t(failure === "too_old" ? "device.too_old" : "device.crashed"), 503);
  });
}
