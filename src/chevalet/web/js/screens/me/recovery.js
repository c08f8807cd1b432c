/** The phrase that brings a player back when every device is lost. The server keeps only its hash. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { remember } from "../../lib/storage.js";
import { button, confirmed, dialog } from "../../lib/widgets.js";
import { phraseNote } from "../../parts/address/temporary.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";
import { checkStillHere } from "./still-here.js";

/** @param {Me} player @param {string} phrase */
function showPhrase(player, phrase) {
  const words = phrase.split(" ").map((word) => h("li", "", word));
  const done = button(t("recovery.written"), () => box.close(), { class: "button primary" });
  const help = player.temporary_address ? t("recovery.write_only") : t("recovery.write", { address: location.host });
  const box = dialog(
    t("player.recovery"),
    h("p", "", help),
    h("ol", { class: "phrase", translate: "no" }, words),
    done,
  );
  box.classList.add("stays");
  if (player.temporary_address) remember(`has_phrase.${player.id}`, true);
}

/** @param {Me} player @param {AbortSignal} signal */
export async function askForPhrase(player, signal) {
  if (!(await confirmed(t("player.recovery"), t("recovery.replaces"), t("recovery.go_on"), signal))) return;
  await checkStillHere(player);
  const { recovery } = await request("POST", "/api/me/recovery").catch((error) => {
    if (error.isUnsure) error.message = t("recovery.unsure");
    throw error;
  });
  // The old phrase is dead, so the new one is shown even over another screen.
  showPhrase(player, recovery);
}

/** @param {Me} player @param {AbortSignal} signal */
export function recoveryPanel(player, signal) {
  const make = () => askForPhrase(player, signal);
  const action = workingButton(t("recovery.make"), t("load.working"), make, { class: "button primary" });
  return h("section", "panel", h("h2", "", t("player.recovery")), phraseNote(), h("p", "", t("recovery.help")), action);
}
