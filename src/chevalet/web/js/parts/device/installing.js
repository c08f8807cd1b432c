/** Putting the game on the home screen. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../lib/widgets.js";

/** The browser's own offer, where it makes one. @type {{prompt(): Promise<unknown>} | null} */
let offer = null;

addEventListener("beforeinstallprompt", (event) => (offer = /** @type {any} */ (event)));
addEventListener("appinstalled", () => navigator.storage?.persist?.().catch(() => {}));

/** @param {AbortSignal} signal */
export function installing(signal) {
  const element = h("div", "stack");
  const install = async () => {
    await offer?.prompt();
    offer = null;
    draw();
  };
  const draw = () => fill(element, offer ? button(t("device.install"), install) : h("p", "", t("device.install_help")));
  addEventListener("beforeinstallprompt", draw, { signal });
  addEventListener("appinstalled", () => element.remove(), { signal });
  return matchMedia("(display-mode: standalone)").matches ? null : draw();
}
