/** Finding a table by the short code that its host reads out. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { dialog } from "../../lib/widgets.js";
import { codeForm } from "../../parts/code-form.js";
import { request } from "../../transport/api.js";

export function askForCode() {
  /** @param {string} typed */
  const find = async (typed) => {
    // A slash or a dot would change the address that is asked for.
    const code = typed.replace(/[^\p{L}\p{N}]/gu, "") || "-";
    const { id } = await request("GET", `/api/codes/${encodeURIComponent(code)}`);
    if (box.open) await go(`/t/${id}`);
  };
  const box = dialog(t("home.link_code"), h("p", "", t("code.help")), codeForm(t("code.label"), t("code.find"), find));
  box.querySelector("input")?.focus();
}
