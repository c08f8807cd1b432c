/** Settling arguments at a real table. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { button } from "../../../lib/widgets.js";
import { mendTable } from "./mend.js";
import { checkTurn } from "./turn.js";
import { checkWord } from "./word.js";

/** @param {import("../desk.js").Desk} desk @returns {HTMLElement[]} */
export function argumentButtons(desk) {
  /** @param {string} label @param {string} help @param {(desk: import("../desk.js").Desk) => unknown} settle */
  const offer = (label, help, settle) =>
    button([h("b", "", label), h("small", "", help)], () => settle(desk), { class: "button dispute" });
  return [
    offer(t("dispute.turn"), t("dispute.turn_help"), checkTurn),
    offer(t("dispute.word"), t("dispute.word_help"), checkWord),
    offer(t("dispute.spoilt"), t("dispute.spoilt_help"), mendTable),
  ];
}
