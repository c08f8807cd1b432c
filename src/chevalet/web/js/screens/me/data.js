/** Downloading and deleting all that the server keeps about a player. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { remember } from "../../lib/storage.js";
import { confirmed, download, toast } from "../../lib/widgets.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";
import { me, notePlayer } from "../../transport/player.js";
import { checkStillHere } from "./still-here.js";

const PATIENCE = 60_000;

/** @param {Me} player */
async function save(player) {
  await checkStillHere(player);
  const data = await request("GET", "/api/me/export", undefined, undefined, { patience: PATIENCE });
  download("chevalet.json", new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));
}

/** @param {Me} player @param {AbortSignal} signal */
async function erase({ id, name }, signal) {
  if (!(await confirmed(t("me.delete"), t("me.delete_help", { name }), t("me.delete_for_good"), signal))) return;
  // Another tab, or a first try whose answer was lost, may have put somebody else in this player's place.
  if ((await me())?.id !== id) return go("/me", true);
  await request("DELETE", "/api/me", undefined, undefined, { patience: PATIENCE });
  notePlayer(null);
  remember(`muted.${id}`, null);
  await go("/", true);
  toast(t("me.deleted"));
}

/** @param {Me} player @param {AbortSignal} signal */
export function dataPanel(player, signal) {
  const buttons = [
    workingButton(t("me.download"), t("load.working"), () => save(player)),
    workingButton(t("me.delete"), t("load.working"), () => erase(player, signal), { class: "button danger" }),
  ];
  return h("section", "panel", h("h2", "", t("me.data")), h("div", "actions", buttons));
}
