/** The player of this device: name and face, ratings, ways back in, devices, and their data. */

import { here, isOnDevice } from "../../lib/address.js";
import { fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadLater } from "../../lib/later.js";
import { replaceAddress } from "../../lib/router.js";
import { page } from "../../lib/widgets.js";
import { me } from "../../transport/player.js";
import { dataPanel } from "./data.js";
import { devicesPanel, showSignInCode } from "./devices.js";
import { profilePanel } from "./profile.js";
import { ratingsPanel } from "./ratings.js";
import { recoveryPanel } from "./recovery.js";
import { newcomerPanels, scannedCodePanel, switchingPanel } from "./signing-in.js";

export { statisticsScreen } from "./statistics.js";

/** @type {ScreenFunction} */
export async function meScreen(root, signal) {
  // A code is in the fragment, which no server or log sees.
  const asked = new URLSearchParams(here().hash.slice(1));
  const [code, player] = [asked.get("code"), await me()];
  if (signal.aborted) return;
  if (code || !player) {
    fill(root, page(t("player.title"), code ? scannedCodePanel(code, player) : await newcomerPanels()));
    return;
  }
  if (isOnDevice) {
    const { devicePanel } = await loadLater("screens/me/device-data.js");
    fill(root, page(t("player.title"), profilePanel(player), ratingsPanel(player), devicePanel(signal)));
    return;
  }
  const devices = devicesPanel(player, signal);
  const panels = [profilePanel(player), ratingsPanel(player), recoveryPanel(player, signal), devices.element];
  fill(root, page(t("player.title"), panels, switchingPanel(player), dataPanel(player, signal)));
  if (!asked.has("add-device")) return;
  replaceAddress("/me");
  await showSignInCode(player, devices.refresh, signal);
}
