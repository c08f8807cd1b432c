/** The player of this device: name and face, finished matches, ratings, ways back in, devices, and their data. */

import { here, isOnDevice } from "../../lib/address.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadLater } from "../../lib/later.js";
import { replaceAddress } from "../../lib/router.js";
import { guarded, page } from "../../lib/widgets.js";
import { noticesPanel } from "../../parts/notices/panel.js";
import { request } from "../../transport/api.js";
import { me } from "../../transport/player.js";
import { tokenTables } from "../../transport/token-tables.js";
import { dataPanel } from "./data.js";
import { devicesPanel, showSignInCode } from "./devices.js";
import { historyPanel } from "./history.js";
import { profilePanel } from "./profile.js";
import { ratingsPanel } from "./ratings.js";
import { askForPhrase, recoveryPanel } from "./recovery.js";
import { newcomerPanels, scannedCodePanel, switchingPanel } from "./signing-in.js";
import { checkStillHere } from "./still-here.js";
import { welcomePanels } from "./welcome.js";

export { statisticsScreen } from "./statistics.js";

/** On a server, the way to play without it, where the browser and the server allow that. */
async function toDevice() {
  const href = !isOnDevice && "serviceWorker" in navigator && (await request("GET", "/api/device")).address;
  return href && h("a", { class: "button wide to-device", href }, t("app.on_device"));
}

/** @param {HTMLElement} root @param {Child} first @param {Child} second Beside the first, where there is room. */
function showColumns(root, first, second) {
  const last = h("div", "stack", second);
  fill(root, page(t("player.title"), h("div", "stack", first), last)).firstElementChild?.classList.add("two-stacks");
  toDevice().then(
    (it) => it && last.append(it),
    () => {},
  );
}

/** @type {ScreenFunction} */
export async function meScreen(root, signal) {
  // A code or a link's secret is in the fragment, which no server or log sees.
  const asked = new URLSearchParams(here().hash.slice(1));
  const [code, link] = [asked.get("code"), asked.get("welcome")];
  const [player, byToken] = await Promise.all([me(), tokenTables(() => {})]);
  if (signal.aborted) return;
  if (code) return void fill(root, page(t("player.title"), scannedCodePanel(code, player)));
  if (link && !isOnDevice) return void fill(root, page("Chevalet", await welcomePanels(link, player, signal)));
  const history = historyPanel(player, byToken);
  if (!player) return showColumns(root, await newcomerPanels(), history);
  const own = [profilePanel(player), history, ratingsPanel(player)];
  if (isOnDevice) return showColumns(root, own, (await loadLater("screens/me/device-data.js")).devicePanel(signal));
  const devices = devicesPanel(player, signal);
  const notices = noticesPanel(player, () => checkStillHere(player), signal);
  const account = [notices, devices.element, switchingPanel(player), dataPanel(player, signal)];
  (player.temporary_address ? own : account).unshift(recoveryPanel(player, signal));
  showColumns(root, own, account);
  if (!asked.has("add-device") && !asked.has("phrase")) return;
  replaceAddress("/me");
  if (asked.has("phrase")) await guarded(() => askForPhrase(player, signal))();
  else await showSignInCode(player, devices.refresh, signal);
}
