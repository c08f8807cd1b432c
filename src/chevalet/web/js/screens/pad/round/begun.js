/** The half-entered rounds that the main button does not lead to. Each stays until it is finished or given up. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { button, confirmed } from "../../../lib/widgets.js";
import { panel } from "../../../parts/club/live-page.js";
import { begunRounds, dropDraft, numberOf } from "./draft.js";

/** @typedef {import("../storage/pending.js").Shown} Shown */
/** @typedef {import("./draft.js").Draft} Draft */

/** @param {(draft: Draft) => void} openEditor @param {() => void} changed @returns {Panel<Shown>} */
export function begunPanel(openEditor, changed) {
  /** @param {Shown} sheet @param {Draft} draft */
  function draw(sheet, draft) {
    const number = numberOf(sheet, draft);
    const there = sheet.lines[number - 1];
    const giveUp = async () => {
      if (!(await confirmed(t("pad.give_up_title"), t("pad.give_up_help"), t("pad.give_up")))) return;
      dropDraft(sheet.id, draft);
      changed();
    };
    const goOn = sheet.may.correct && button(t("pad.resume"), () => openEditor(draft));
    return [
      h("p", "", t(there && there.id !== draft.before ? "pad.begun_elsewhere" : "pad.begun", { number })),
      h("div", "actions", button(t("pad.give_up"), giveUp), goOn),
    ];
  }
  return panel(
    "pad-begun",
    (/** @type {Shown} */ sheet) => ({ sheet, drafts: begunRounds(sheet).others }),
    ({ sheet, drafts }) => drafts.map((it) => draw(sheet, it)),
  );
}
