/** Requests to the device's own host, which runs in a worker. They go one at a time, in order. */

import { language, t } from "../../lib/i18n.js";
import { Refusal } from "../../lib/refusal.js";
import { recall, remember } from "../../lib/storage.js";
import { inCharge } from "./keeping.js";

// Python cannot be interrupted. A long job that nobody waits for has this long, and then its worker is replaced.
const GRACE = 2000;

/** @typedef {{status: number, body: any, stored: boolean}} Answer */

/** @type {Promise<Worker> | null} */
let running = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
const changes = new BroadcastChannel("chevalet.device");

/** The worker's next message. One that has failed is ended, and the next request starts another.
 * @param {Worker} worker @param {AbortSignal} [unwanted] @returns {Promise<Answer>} */
function nextFrom(worker, unwanted) {
  return new Promise((resolve, reject) => {
    const over = new AbortController();
    /** @param {"too_old" | "not_fetched" | "crashed"} why */
    const fail = (why) => {
      if (over.signal.aborted) return;
      over.abort();
      worker.terminate();
      running = null;
      reject(new Refusal("no_host", t(`device.${why}`), 503));
    };
    worker.onmessage = ({ data }) => {
      if (data.failed) return fail(data.failed);
      over.abort();
      resolve(data);
    };
    worker.onerror = () => fail("not_fetched");
    unwanted?.addEventListener("abort", () => setTimeout(fail, GRACE, "crashed"), { signal: over.signal });
  });
}

/** Start the worker, unless it runs. */
export function start() {
  return (running ??= inCharge.then(async () => {
    const worker = new Worker(new URL("../../../workers/python.js", import.meta.url), { type: "module" });
    await nextFrom(worker);
    return worker;
  }));
}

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
 * @returns {Promise<Answer>}
 */
export function ask(method, path, sent, { signal, key, isLong }) {
  const job = async () => {
    const [worker, body] = await Promise.all([start(), new Response(sent).arrayBuffer()]);
    if (signal?.aborted) throw new Refusal("no_host", t("device.crashed"), 503);
    worker.postMessage({ method, path, body: new Uint8Array(body), language, key }, [body]);
    const answer = await nextFrom(worker, isLong ? signal : undefined);
    if (answer.stored) noteChange(path);
    return answer;
  };
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}
