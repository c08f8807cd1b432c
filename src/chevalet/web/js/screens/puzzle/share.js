/** A result to pass on. It names no piece and no move. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, copyFrom, dialog, toast } from "../../lib/widgets.js";
import { countsForStreak, streak } from "./results.js";

const STARS = { solved: "★★", helped: "★☆", given_up: "☆☆" };

/** @param {string} name The puzzle's. @param {import("./results.js").Result} result @param {string} link */
export function showShare(name, result, link) {
  const days = countsForStreak(result) ? streak().current : 0;
  const lines = [
    `Chevalet · ${name}`,
    `${STARS[result.outcome]} ${t(`puzzle.result_${result.outcome}`)}`,
    days > 1 && t("puzzle.streak", { count: days }),
    link,
  ];
  const text = lines.filter(Boolean).join("\n");
  const box = h("textarea", { class: "shared-result", readonly: true, rows: 6, "aria-label": t("puzzle.share") }, text);
  // Plain HTTP has no share sheet.
  const mayShare = "share" in navigator;
  const copyText = async () => toast(t((await copyFrom(box)) ? "puzzle.copied" : "puzzle.copy_by_hand"));
  const copy = button(t("app.copy"), copyText, { class: mayShare ? "button" : "button primary" });
  const send = () => navigator.share({ text }).catch(() => {});
  const share = mayShare && button(t("app.share"), send, { class: "button primary" });
  dialog(t("puzzle.share"), h("p", "", t("puzzle.share_help")), box, h("div", "actions", copy, share));
}
