/** Adding a round that was played, and not written down. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { button, dialog } from "../../../lib/widgets.js";
import { newDraft, takesAnotherRound } from "./draft.js";

/** @typedef {import("../storage/pending.js").Shown} Shown */

/** @param {Shown} sheet */
export const mayInsert = (sheet) => sheet.lines.length > 0 && takesAnotherRound(sheet);

/** The latest places come first, as on the sheet.
 * @param {Shown} sheet @param {(draft: import("./draft.js").Draft) => void} openEditor */
export function askWhere(sheet, openEditor) {
  const places = [...sheet.lines.keys()].reverse().map((at) =>
    button(at ? t("pad.between", { one: at, other: at + 1 }) : t("pad.before_first"), () => {
      box.close();
      openEditor(newDraft(sheet, at));
    }),
  );
  const box = dialog(t("pad.forgotten"), h("p", "", t("pad.when_played")), places);
}
