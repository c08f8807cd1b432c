/** The organiser shows the circle's link, or changes it. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, confirmed, dialog, ifOnlyHere, shareBox } from "../../lib/widgets.js";
import { linkNote } from "../../parts/address/temporary.js";
import { panel } from "../../parts/club/live-page.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";
import { newKey } from "../../transport/once.js";
import { keepInvite, keptInvite } from "./kept-invites.js";

/** @typedef {Pick<Circle, "id" | "you">} Asker */

/** @param {Asker} asker @param {boolean} keep Whether the earlier links go on working.
 * @param {string} key The same one gives the same link again. @returns {Promise<Wire["CircleInvite"]>} */
async function askForInvite({ id, you }, keep, key = newKey()) {
  const invitation = await request("POST", `/api/circles/${id}/invite`, { keep }, undefined, { key });
  keepInvite(id, { invite: invitation.invite, asked: { by: you, keep, key } });
  return invitation;
}

/** The link that this browser showed last, unless it has been changed since on another.
 * It is asked for again, since the server's address may have changed too. @param {Asker} asker */
async function lastInvite(asker) {
  const { invite, asked } = keptInvite(asker.id) ?? {};
  if (!asked || asked.by !== asker.you) return null;
  try {
    // For a member, to join again does nothing but check the link.
    await request("POST", "/api/circles/join", { invite });
  } catch (error) {
    if (/** @type {import("../../lib/refusal.js").Refusal} */ (error).reason !== "wrong_invite") throw error;
    return null;
  }
  return askForInvite(asker, asked.keep, asked.key);
}

/** @param {Asker} asker @param {{url: string, qr: string}} invitation */
function showLink(asker, { url, qr }) {
  async function change() {
    if (!(await confirmChange())) return;
    const invitation = await askForInvite(asker, false);
    box.close();
    showLink(asker, invitation);
  }
  const box = dialog(
    t("circle.invite"),
    h("p", "", t("circle.invite_help")),
    ifOnlyHere(url),
    linkNote(),
    h("img", { src: qr, alt: t("circle.qr"), class: "qr centred" }),
    shareBox(url, t("circle.link")),
    button(t("circle.change_link"), change),
  );
}

const confirmChange = () =>
  confirmed(t("circle.change_link_title"), t("circle.change_link_help"), t("circle.change_link"));

/** @param {Asker} asker */
async function linkToShow(asker) {
  try {
    return (await lastInvite(asker)) ?? (await askForInvite(asker, true));
  } catch (error) {
    if (/** @type {import("../../lib/refusal.js").Refusal} */ (error).reason !== "too_many_invites") throw error;
    return (await confirmChange()) ? askForInvite(asker, false) : null;
  }
}

/** @param {Asker} asker @param {Record<string, string>} attributes */
export function inviteButton(asker, attributes) {
  async function invite() {
    const invitation = await linkToShow(asker);
    if (invitation && element.isConnected) showLink(asker, invitation);
  }
  const element = workingButton(t("circle.invite"), t("load.working"), invite, attributes);
  return element;
}

/** The first thing to do in a new circle. @returns {Panel<Circle>} */
export const invitePanel = () =>
  panel(
    "welcome",
    ({ id, you, members }) => (members.length === 1 ? { id, you } : null),
    (asker) =>
      asker !== null && [
        h("p", "", t("circle.alone")),
        inviteButton(asker, { class: "button primary large", "data-focus": "welcome" }),
        h("p", "", t("circle.keep_phrase")),
        h("a", { href: "/me", class: "button" }, t("player.recovery")),
      ],
  );
