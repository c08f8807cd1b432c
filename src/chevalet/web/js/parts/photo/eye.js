/** Looking at a picture with the model, in a worker of this browser. */

import { t } from "../../lib/i18n.js";
import { Refusal } from "../../lib/refusal.js";

const FOLDER = new URL(document.documentElement.dataset.photo ?? "/photo/", location.href).href;

export class Eye {
  /** @type {Promise<Worker> | null} */
  #worker = null;

  /** @param {AbortSignal} signal Ends the worker. */
  constructor(signal) {
    this.signal = signal;
  }

  /** @param {Worker} worker @param {unknown} message @returns {Promise<{figures: number[][]}>} */
  #ask(worker, message) {
    return new Promise((resolve, reject) => {
      /** @param {string} cause */
      const fail = (cause) => {
        worker.terminate();
        this.#worker = null;
        reject(new Refusal(cause, t(`photo.${cause}`)));
      };
      worker.onmessage = ({ data }) => (data.failed ? fail(data.failed) : resolve(data));
      worker.onerror = () => fail("not_fetched");
      worker.postMessage(message);
    });
  }

  /** Fetch and start the model. After a failure, this tries again. */
  ready() {
    if (this.#worker) return this.#worker;
    this.signal.throwIfAborted();
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.signal.addEventListener("abort", () => worker.terminate());
    return (this.#worker = this.#ask(worker, FOLDER).then(() => worker));
  }

  /** @param {HTMLCanvasElement} picture @returns {Promise<Wire["Sight"]>} */
  async look(picture) {
    const { width, height } = picture;
    const pixels = picture.getContext("2d")?.getImageData(0, 0, width, height);
    return { width, height, ...(await this.#ask(await this.ready(), pixels)) };
  }
}
