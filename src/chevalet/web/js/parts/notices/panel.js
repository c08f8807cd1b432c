/** Under "My player": turning this device's notices on and off. */

import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { workingButton } from "../working-button.js";
import { advice, askForNotices } from "./asking.js";
import { isOn, turnOff } from "./subscription.js";

/** @param {Me} player @param {() => Promise<void>} check Refuses if another player has taken this one's place.
 * @param {AbortSignal} signal */
export function noticesPanel({ id }, check, signal) {
  const state = h("div", { class: "stack", "aria-live": "polite" });

  function draw() {
    const on = isOn();
    const change = () => (on ? check().then(() => turnOff(id)) : askForNotices(id)).finally(draw);
    const attributes = { class: on ? "button" : "button primary", "data-focus": "notices" };
    const action = workingButton(t(on ? "push.turn_off" : "push.turn_on"), t("load.working"), change, attributes);
    refill(state, advice() ?? [h("p", "", h("b", "", t(on ? "push.on" : "push.off"))), action]);
  }

  // The player may be back from the settings, where they have allowed notices.
  addEventListener("focus", draw, { signal });
  draw();
  return h("section", "panel turn-notices", h("h2", "", t("push.title")), h("p", "", t("push.help")), state);
}
