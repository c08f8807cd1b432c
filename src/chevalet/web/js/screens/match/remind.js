/** A ready message for a person whom the table waits for. It has the link that anybody may open, and no piece. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, copyFrom, dialog, ifOnlyHere, toast } from "../../lib/widgets.js";

/** @param {string} text @returns {Promise<boolean>} Whether the share sheet opened, even if it was then closed. */
async function share(text) {
  if (!("share" in navigator)) return false; // Plain HTTP has none, nor have some computers.
  return navigator.share({ text }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

/** @param {import("../../transport/connection.js").Connection} connection @param {number} at */
export async function remind(connection, at) {
  const { seats, challenge } = connection.view;
  const { name } = seats[at];
  const { url } = await connection.send("GET", "/invite");
  const text = t(challenge ? "remind.challenge" : "remind.turn", { name, url });
  const warning = ifOnlyHere(url);
  if (connection.signal.aborted || (!warning && (await share(text)))) return;
  const box = h("textarea", { readonly: true, rows: 5, "aria-label": t("remind.message") }, text);
  const copy = async () => toast(t((await copyFrom(box)) ? "remind.copied" : "remind.copy_by_hand"));
  // On a slow link the tap may be too old by now for a browser to open its sheet. Another is not.
  const again = "share" in navigator && button(t("app.share"), () => share(text));
  const buttons = h("div", "actions", again, button(t("app.copy"), copy, { class: "button primary" }));
  dialog(t("remind.title", { name }), h("p", "", t("remind.help")), warning, box, buttons);
}
