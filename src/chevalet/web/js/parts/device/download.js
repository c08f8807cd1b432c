/** The first download, at the foot of whatever screen is shown. */

import { fill, h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { keeping } from "../../transport/device/keeping.js";
import "./installing.js"; // The browser may make its offer on any screen.

export function showDownload() {
  const [text, bar] = [h("span", ""), h("progress", { "aria-hidden": "true" })];
  const element = h("aside", { class: "download", hidden: true }, text, bar);
  const draw = () => {
    const { state, share } = keeping;
    const done = new Intl.NumberFormat(language, { style: "percent" }).format(share);
    element.hidden = state !== "fetching" && state !== "cut";
    fill(text, t(state === "cut" ? "device.cut" : "device.fetching", { done }));
    bar.value = share;
  };
  keeping.addEventListener("change", draw);
  draw();
  document.body.append(element);
}
