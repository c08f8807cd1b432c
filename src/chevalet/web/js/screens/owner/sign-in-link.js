/** The message that brings one player back. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, confirmed, copyFrom, dialog, ifOnlyHere, toast } from "../../lib/widgets.js";
import { askAsOwner } from "./asking.js";

/** Make a link that signs a player in, and show it in a message that is ready to send.
 * @param {{id: string, name: string}} player @param {() => Promise<unknown>} changed */
export async function showLinkFor({ id, name }, changed) {
  const path = `/players/${id}/link`;
  /** @type {Wire["WelcomeLink"]} */
  const { url, qr, days } = await askAsOwner("POST", path);
  changed().catch(() => {});
  const text = t("welcome_back.message", { name, days, url });
  const message = h(
    "textarea",
    { class: "ready-message", readonly: true, rows: 6, "aria-label": t("welcome_back.label") },
    text,
  );
  const copy = async () => toast(t((await copyFrom(message)) ? "welcome_back.copied" : "welcome_back.copy_by_hand"));
  const share = "share" in navigator && button(t("app.share"), () => navigator.share({ text }).catch(() => {}));
  const cancel = async () => {
    const help = t("welcome_back.cancel_help", { name });
    if (!(await confirmed(t("welcome_back.cancel"), help, t("welcome_back.cancel_yes")))) return;
    await askAsOwner("DELETE", path);
    box.close();
    toast(t("welcome_back.cancelled"));
  };
  const picture = h("img", { src: qr, alt: t("welcome_back.qr"), class: "qr" });
  const box = dialog(
    t("welcome_back.link_title"),
    ifOnlyHere(url),
    h("p", "", t("welcome_back.only", { name })),
    message,
    h("div", "actions", button(t("app.copy"), copy, { class: "button primary" }), share),
    h("details", "", h("summary", "", t("welcome_back.scan")), picture),
    button(t("welcome_back.cancel"), cancel),
  );
}
