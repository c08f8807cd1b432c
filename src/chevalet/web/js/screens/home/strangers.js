/** What a server for members only shows to everybody else, in place of what it would refuse them. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, page } from "../../lib/widgets.js";
import { isStranger } from "../../parts/members-only.js";
import { request } from "../../transport/api.js";
import { me, signInAddress } from "../../transport/player.js";
import { askForCode } from "./together.js";

// The addresses that need no member. The home page and "My player" leave out what does.
const OPEN = /^\/($|[?#]|me\b|pad\/.|docs|owner|c#join=.|review\?(.*&)?table=.)/;

/** @param {Me | null} player */
export function strangerPanel(player) {
  const panel = h(
    "section",
    "panel members-only",
    h("h2", "", t("members.title")),
    h("p", "", t("members.how")),
    player && h("p", "", t("members.no_circle", { name: player.name })),
    button(t("ways.code"), askForCode, { class: "button primary large" }),
    h("a", { class: "button large", href: signInAddress() }, t("members.sign_in")),
  );
  /** @param {Wire["DeviceOffer"]} offer */
  const offerDevice = ({ address: href }) =>
    href && panel.append(h("a", { class: "button", href }, t("app.on_device")));
  if ("serviceWorker" in navigator) request("GET", "/api/device").then(offerDevice, () => {});
  return panel;
}

/** Return whether this address is closed to the player, who has then been told so. @param {HTMLElement} root */
export async function turnAway(root) {
  if (OPEN.test(location.pathname + location.search + location.hash)) return false;
  // With no answer the screen is shown, since the score pad works without one.
  const player = await me().catch(() => undefined);
  if (player === undefined || !isStranger(player)) return false;
  fill(root, page("Chevalet", strangerPanel(player)));
  return true;
}
