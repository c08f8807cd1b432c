/** The organiser shows the circle's link, or changes it. */

import { request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { postOnce } from "../lib/once.js";
import { button, confirmed, dialog, shareBox } from "../lib/widgets.js";
import { panel } from "../parts/live-page.js";
import { workingButton } from "../parts/working-button.js";
import { keepInvite, keptInvite } from "./kept-invites.js";

/** @param {string} id @param {boolean} keep Whether the earlier links go on working.
 * @returns {Promise<Wire["CircleInvite"]>} */
async function newInvite(id, keep) {
  const invitation = await postOnce("invite", `/api/circles/${id}/invite`, { keep });
  keepInvite(id, invitation);
  return invitation;
}

/** The link that this browser showed last, unless it has been changed since on another. @param {string} id */
async function workingInvite(id) {
  const { invite, url, qr } = keptInvite(id) ?? {};
  if (!url || !qr) return null;
  try {
    // For a member, to join again does nothing but check the link.
    await request("POST", "/api/circles/join", { invite });
    return { url, qr };
  } catch (error) {
    if (/** @type {import("../lib/api.js").Refusal} */ (error).reason !== "wrong_invite") throw error;
    return null;
  }
}

/** @param {string} id @param {{url: string, qr: string}} invitation */
function showLink(id, { url, qr }) {
  async function change() {
    if (!(await confirmChange())) return;
    const invitation = await newInvite(id, false);
    box.close();
    showLink(id, invitation);
  }
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(new URL(url).hostname);
  const box = dialog(
    t("circle.invite"),
    h("p", "", t("circle.invite_help")),
    h("img", { src: qr, alt: t("circle.qr"), class: "qr centred" }),
    shareBox(url, t("circle.link")),
    isLocal && h("small", "", t("lobby.local")),
    button(t("circle.change_link"), change),
  );
}

const confirmChange = () =>
  confirmed(t("circle.change_link_title"), t("circle.change_link_help"), t("circle.change_link"));

/** @param {string} id */
async function linkToShow(id) {
  try {
    return (await workingInvite(id)) ?? (await newInvite(id, true));
  } catch (error) {
    if (/** @type {import("../lib/api.js").Refusal} */ (error).reason !== "too_many_invites") throw error;
    return (await confirmChange()) ? newInvite(id, false) : null;
  }
}

/** @param {string} id @param {Record<string, string>} attributes */
export function inviteButton(id, attributes) {
  async function invite() {
    const invitation = await linkToShow(id);
    if (invitation && element.isConnected) showLink(id, invitation);
  }
  const element = workingButton(t("circle.invite"), t("load.working"), invite, attributes);
  return element;
}

/** The first thing to do in a new circle. @returns {Panel<Circle>} */
export const invitePanel = () =>
  panel(
    "welcome",
    ({ id, members }) => (members.length === 1 ? id : null),
    (id) =>
      id !== null && [
        h("p", "", t("circle.alone")),
        inviteButton(id, { class: "button primary large", "data-focus": "welcome" }),
      ],
  );
