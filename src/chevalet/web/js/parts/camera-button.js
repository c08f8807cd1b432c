/** The button that opens the photo reader, which is fetched only then. */

import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { loadLater } from "../lib/later.js";
import { button } from "../lib/widgets.js";

/** @param {string} game Only tiles are read. @param {import("./photo/camera.js").Subject} subject
 * @param {Rules} rules @param {(rows: Melds) => void} use */
export function cameraButton(game, subject, rules, use) {
  const open = async () => {
    control.ariaBusy = "true";
    const { photograph } = await loadLater("parts/photo/camera.js").finally(() => (control.ariaBusy = null));
    // On a slow network, the player may have gone elsewhere meanwhile, or tapped the other camera.
    const rows = control.isConnected && !document.querySelector(".camera") && (await photograph(subject, rules));
    if (rows) use(rows);
  };
  const attributes = {
    class: "button camera-button",
    "aria-label": t(`camera.${subject}`),
    "data-focus": `camera-${subject}`,
  };
  const control = button([icon("camera"), t("camera.photo")], open, attributes);
  return game === "tiles" && control;
}
