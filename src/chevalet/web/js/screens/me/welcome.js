/** Coming back by a link from the server's owner. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go, show } from "../../lib/router.js";
import { button } from "../../lib/widgets.js";
import { faceOf } from "../../parts/people/avatar.js";
import { signIn } from "../../parts/people/sign-in.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";
import { unanswered } from "../../transport/once.js";
import { newcomerPanels, switchTo, welcomeBack } from "./signing-in.js";

/** @param {Me | null} player */
async function deadLinkPanels(player) {
  const home = player && [
    h("p", "", t("me.welcome", { name: player.name })),
    h("a", { href: "/", class: "button primary large" }, t("me.to_tables")),
  ];
  return [
    h("section", "panel", h("p", { role: "alert" }, t("me.link_dead")), home),
    !player && (await newcomerPanels()),
  ];
}

/** Only a tap uses the link up, and so no preview of it does. Return nothing if the player is taken to their tables.
 * @param {string} link @param {Me | null} current @param {AbortSignal} signal @returns {Promise<Child>} */
export async function welcomePanels(link, current, signal) {
  /** @type {Wire["Welcome"] | null} */
  const found = await request("POST", "/api/welcome", { link }).catch((error) => {
    if (error.reason === "wrong_link") return null;
    throw error;
  });
  if (!found || signal.aborted) return deadLinkPanels(current);
  const { player, is_used, newcomers } = found;
  const isOwnTry = JSON.stringify(unanswered("sign-in")?.body) === JSON.stringify({ link });
  if (is_used && !isOwnTry) {
    // People keep the message, and use it as their bookmark.
    const isHere = current && [current, ...current.others].some((it) => it.id === player.id);
    return isHere ? void (await switchTo(player)) : deadLinkPanels(current);
  }
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  const accept = () =>
    signIn({ link }).then(
      (signedIn) => welcomeBack(signedIn, newcomers),
      (error) => {
        if (error.reason === "wrong_link") return show();
        [problem.textContent, problem.hidden] = [error.message, false];
      },
    );
  return h(
    "section",
    "panel welcome-back",
    faceOf(player.face),
    h("h2", "", t("me.back_title", { name: player.name })),
    h("p", "", t("me.back_help")),
    problem,
    workingButton(t("me.back_yes"), t("load.working"), accept, { class: "button primary large" }),
    button(t("me.back_no"), () => go("/", true)),
  );
}
