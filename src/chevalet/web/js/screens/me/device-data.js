/** All that a device holds: saving it to a file, loading such a file, and deleting it. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go, show } from "../../lib/router.js";
import { keys, recall, remember } from "../../lib/storage.js";
import { confirmed, dialog, download, toast } from "../../lib/widgets.js";
import { fileButton } from "../../parts/file-button.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";

const PATH = "/api/me/everything";
const MOST_MEGABYTES = 100;

/** Of what the page itself stores, that which is of use on another device. @param {string} key */
const travels = (key) => !/^(player$|name$|asked|sheets\.(copy|games)|puzzles\.results)/.test(key);

async function save() {
  const page = Object.fromEntries(
    keys()
      .filter(travels)
      .map((it) => [it, recall(it, null)]),
  );
  const text = JSON.stringify({ ...(await request("GET", PATH)), page });
  download(`chevalet-${new Date().toISOString().slice(0, 10)}.json`, new Blob([text], { type: "application/json" }));
}

/** @param {File} file @param {AbortSignal} signal */
async function load(file, signal) {
  if (file.size > MOST_MEGABYTES << 20) throw new Error(t("saving.too_large", { limit: MOST_MEGABYTES }));
  const { added, damaged, page } = await request("POST", PATH, file);
  for (const [key, value] of Object.entries(page)) if (travels(key) && recall(key, null) === null) remember(key, value);
  if (!signal.aborted) await show();
  const lines = ["matches", "sheets", "puzzles"].map((it) => h("p", "", t(`saving.added_${it}`, { count: added[it] })));
  dialog(t("saving.loaded"), lines, damaged > 0 && h("p", "problem", t("saving.damaged", { count: damaged })));
}

/** @param {AbortSignal} signal */
async function erase(signal) {
  if (!(await confirmed(t("me.delete"), t("saving.delete_help"), t("me.delete_for_good"), signal))) return;
  await request("DELETE", PATH);
  keys().forEach((it) => remember(it, null));
  await go("/", true);
  toast(t("me.deleted"));
}

/** @param {AbortSignal} signal */
export function devicePanel(signal) {
  const lasting = h("p", "");
  navigator.storage?.persisted?.().then((is) => fill(lasting, t(is ? "saving.lasting" : "saving.not_lasting")));
  const buttons = [
    workingButton(t("saving.save"), t("load.working"), save, { class: "button primary" }),
    fileButton(
      t("saving.load"),
      t("load.working"),
      (file) => load(file, signal),
      (error) => error.message,
    ),
  ];
  return [
    h("section", "panel", h("h2", "", t("me.data")), h("p", "", t("saving.help")), lasting, buttons),
    h(
      "section",
      "panel",
      workingButton(t("me.delete"), t("load.working"), () => erase(signal), { class: "button danger" }),
      h("a", { class: "button", href: "licences.txt", target: "_blank" }, t("saving.licences")),
    ),
  ];
}
