/** What the home page says on a device: whether it works with no network, and how to install it. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { installing } from "../../parts/device/installing.js";
import { keeping, takeNewVersion } from "../../transport/device/keeping.js";

/** @param {AbortSignal} signal */
export function devicePanel(signal) {
  const state = h("p", { role: "status" });
  const draw = () => {
    const told = ["unknown", "fetching", "cut"].includes(keeping.state) ? "not_yet" : keeping.state;
    state.textContent = t(`device.kept_${told}`);
    state.className = `kept ${told}`;
    if (keeping.state === "cut") takeNewVersion(signal);
  };
  keeping.addEventListener("change", draw, { signal });
  draw();
  takeNewVersion(signal);
  return h("section", "panel on-device", h("h2", "", t("device.title")), state, installing(signal));
}
