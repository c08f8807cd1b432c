/** The devices on which a player is signed in, and the code that signs in one more. */

import { when } from "../../lib/dates.js";
import { fill, h, pause } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { show } from "../../lib/router.js";
import { button, confirmed, dialog, ifOnlyHere, toast } from "../../lib/widgets.js";
import { holdTaps } from "../../parts/hold-taps.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";
import { notePlayer } from "../../transport/player.js";
import { checkStillHere } from "./still-here.js";

const LOOK_EVERY = 3000;

/** @typedef {Wire["Device"]} Device */

/** Show a code until it expires, or until one more device is listed.
 * @param {Me} player @param {() => Promise<Device[] | null>} listDevices @param {AbortSignal} signal */
export async function showSignInCode(player, listDevices, signal) {
  await checkStillHere(player);
  const [before, { code, qr, url, seconds }] = await Promise.all([listDevices(), request("POST", "/api/me/codes")]);
  if (signal.aborted) return;
  const expiry = Date.now() + seconds * 1000;
  const content = h(
    "div",
    "stack sign-in-code",
    ifOnlyHere(url),
    h("p", "", t("devices.scan")),
    h("img", { src: qr, alt: t("devices.qr"), class: "qr" }),
    h("p", "", t("devices.type", { address: `${new URL(url).host}/me` })),
    h("b", { class: "short-code", translate: "no" }, code),
    h("small", "", t("devices.code_lasts", { count: Math.round(seconds / 60) })),
  );
  const box = dialog(t("player.add_device"), content);
  const another = () => {
    box.close();
    return showSignInCode(player, listDevices, signal);
  };

  async function watch() {
    while (Date.now() < expiry) {
      await pause(LOOK_EVERY);
      if (!box.isConnected) return;
      const now = await listDevices();
      if (!before || !now?.some((it) => before.every(({ id }) => id !== it.id))) continue;
      box.close();
      return toast(t("devices.added"));
    }
    fill(content, h("p", "", t("devices.expired")), button(t("devices.another"), another, { class: "button primary" }));
  }

  watch();
}

/** @param {Me} player @param {AbortSignal} signal */
export function devicesPanel(player, signal) {
  const [list, problem] = [h("ul", "devices"), h("div", "stack")];
  let shown = "";

  /** @param {Device} device @param {boolean} isLast */
  function line(device, isLast) {
    const leave = async () => {
      const { id, name, current } = device;
      const help = isLast ? "devices.last_help" : current ? "devices.own_help" : "devices.other_help";
      if (!(await confirmed(t("devices.sign_out_title"), t(help, { name }), t("devices.sign_out"), signal))) return;
      await request("DELETE", `/api/me/devices/${id}`);
      if (!current) return refresh();
      notePlayer(null);
      if (!signal.aborted) await show();
    };
    const about = device.current ? t("devices.this_one") : t("devices.last_used", { when: when(device.seen_at) });
    const label = h("span", "holder", h("bdi", "", device.name || t("devices.unknown")), h("small", "", about));
    return h("li", "", label, button(t("devices.sign_out"), leave));
  }

  /** @returns {Promise<Device[] | null>} */
  async function refresh() {
    try {
      /** @type {{devices: Device[]}} */
      const { devices } = await request("GET", "/api/me/devices");
      const wanted = String(devices.map((it) => it.id));
      if (wanted !== shown)
        fill(
          list,
          devices.map((it) => line(it, devices.length === 1)),
        );
      if (wanted !== shown && shown) holdTaps(list);
      shown = wanted;
      fill(problem).hidden = true;
      return devices;
    } catch (error) {
      const reason = h("p", { class: "problem", role: "alert" }, /** @type {Error} */ (error).message);
      fill(problem, reason, workingButton(t("load.retry"), t("load.waiting"), refresh)).hidden = false;
      return null;
    }
  }

  refresh();
  const add = workingButton(t("player.add_device"), t("load.working"), () => showSignInCode(player, refresh, signal));
  return { element: h("section", "panel", h("h2", "", t("devices.title")), add, list, problem), refresh };
}
