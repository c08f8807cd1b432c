/** The worker that runs the device's host. A site's page loads this first, so that it starts at once. */

const PATIENCE = 5000;
const { serviceWorker } = navigator;

/** @typedef {{status: number, body: any, stored: boolean}} Answer */
/** Why a worker has been ended. @typedef {"too_old" | "not_fetched" | "crashed"} Failure */

/** On a first visit, what the worker fetched before the service worker is in charge would be fetched twice. */
const inCharge = new Promise((resolve) => {
  if (!serviceWorker || serviceWorker.controller) resolve(null);
  serviceWorker?.addEventListener("controllerchange", resolve);
  setTimeout(resolve, PATIENCE);
});

/** @type {Promise<Worker> | null} */
let running = null;
export let hasStarted = false;

/** The worker's next message. If it fails, or `ended` does, it is ended, and this rejects with a `Failure`.
 * @param {Worker} worker @param {Promise<unknown>} [ended] @returns {Promise<Answer>} */
export async function nextFrom(worker, ended) {
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.failed ? reject(data.failed) : resolve(data));
      worker.onerror = () => reject("not_fetched");
      ended?.then(() => reject("crashed"));
    });
  } catch (failure) {
    worker.terminate();
    running = null;
    throw failure;
  }
}

/** Return the worker once it is ready. After a failure, this starts another. */
export function started() {
  return (running ??= inCharge.then(async () => {
    const worker = new Worker(new URL("../../../workers/python.js", import.meta.url), { type: "module" });
    await nextFrom(worker);
    hasStarted = true;
    return worker;
  }));
}

// A failure is told to whoever first needs the host.
started().catch(() => {});
