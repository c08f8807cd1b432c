/** Telling a player that a link from the server's owner has signed another device in as them.
 * The notice stays above every screen until it is answered. Each device answers for itself, so none can silence another. */

import { when } from "../../lib/dates.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { recall, remember } from "../../lib/storage.js";
import { button } from "../../lib/widgets.js";
import { request } from "../../transport/api.js";
import { lastKnownPlayer } from "../../transport/player.js";
import { holdTaps } from "../hold-taps.js";

const notice = h("section", { class: "panel link-use", role: "alert" });
let shown = "";

function close() {
  shown = "";
  if (notice.isConnected) holdTaps(document.body);
  notice.remove();
}

/** @param {string} title @param {Child} text @param {Child[]} actions */
function say(title, text, ...actions) {
  document.body.prepend(fill(notice, h("h2", "", title), text, h("div", "actions", actions)));
  scrollTo(0, 0);
  holdTaps(document.body);
}

/** Ask about the oldest use that this browser has not answered. @param {Me} player */
export function showLinkUses(player) {
  const answered = `link_uses.${player.id}`;
  const use = player.link_uses.filter((it) => it.at > recall(answered, 0)).at(-1);
  if (!use || shown === player.id || lastKnownPlayer()?.id !== player.id) return;
  shown = player.id;
  const next = () => {
    remember(answered, use.at);
    close();
    showLinkUses(player);
  };
  const check = () => {
    next();
    return go("/me");
  };
  const refuse = async () => {
    if (use.device) await request("DELETE", `/api/me/devices/${use.device}`);
    const actions = [button(t("app.close"), next), button(t("player.title"), check, { class: "button primary" })];
    say(t("link_use.out"), h("p", "", t("link_use.next")), actions);
  };
  const which = h("p", "", h("b", "", h("bdi", "", use.name || t("link_use.unknown")), ` · ${when(use.at)}`));
  say(
    t("link_use.title"),
    [h("p", "", t("link_use.what", { name: player.name })), which],
    button(t("link_use.yes"), next),
    button(t(use.device ? "link_use.sign_out" : "link_use.no"), refuse),
  );
}

// The notice is for one player, and a tablet may pass to another.
addEventListener("player", () => lastKnownPlayer()?.id === shown || close());
