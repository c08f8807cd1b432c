/** The phrase that brings a player back when every device is lost. The server keeps only its hash. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, confirmed, dialog } from "../../lib/widgets.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";
import { checkStillHere } from "./still-here.js";

/** @param {string} phrase */
function showPhrase(phrase) {
  const words = phrase.split(" ").map((word) => h("li", "", word));
  const done = button(t("recovery.written"), () => box.close(), { class: "button primary" });
  const help = h("p", "", t("recovery.write", { address: location.host }));
  const box = dialog(t("player.recovery"), help, h("ol", { class: "phrase", translate: "no" }, words), done);
  box.classList.add("stays");
}

/** @param {Me} player @param {AbortSignal} signal */
export function recoveryPanel(player, signal) {
  const make = async () => {
    if (!(await confirmed(t("player.recovery"), t("recovery.replaces"), t("recovery.go_on"), signal))) return;
    await checkStillHere(player);
    const { recovery } = await request("POST", "/api/me/recovery").catch((error) => {
      if (error.isUnsure) error.message = t("recovery.unsure");
      throw error;
    });
    // The old phrase is dead, so the new one is shown even over another screen.
    showPhrase(recovery);
  };
  const action = workingButton(t("recovery.make"), t("load.working"), make, { class: "button primary" });
  return h("section", "panel", h("h2", "", t("player.recovery")), h("p", "", t("recovery.help")), action);
}
