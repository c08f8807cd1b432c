/** The offer of notices, at a table. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { announce, button, dialog, toast } from "../../lib/widgets.js";
import { holdTaps } from "../hold-taps.js";
import { workingButton } from "../working-button.js";
import { advice, askForNotices } from "./asking.js";
import { obstacle } from "./subscription.js";

/** @param {string} id The player's. @param {() => void} answered */
export function offer(id, answered) {
  function close() {
    answered();
    element.remove();
  }

  async function accept() {
    const isOn = !obstacle() && (await askForNotices(id));
    close();
    if (obstacle()) {
      const understood = button(t("push.understood"), () => box.close(), { class: "button primary" });
      const box = dialog(t("push.title"), h("div", "stack", advice(), understood));
    } else toast(t(isOn ? "push.on" : "push.later"));
  }

  function decline() {
    close();
    toast(t("push.later"));
  }

  const answers = [workingButton(t("push.accept"), t("load.working"), accept), button(t("push.decline"), decline)];
  const element = h("div", "notice notices-offer", h("p", "", t("push.offer")), h("div", "actions", answers));
  holdTaps(element);
  announce(t("push.offer"));
  return element;
}
