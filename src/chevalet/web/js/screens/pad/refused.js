/** The entries that the server refused. Each stays until somebody corrects it or gives it up. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { button, confirmed, dialog } from "../../lib/widgets.js";
import { panel } from "../../parts/club/live-page.js";
import { draftOf, submit } from "./round/draft.js";
import { discard, enqueue } from "./storage/outbox.js";
import { indexOf } from "./storage/pending.js";
import { handsInWords, namesOf, whyRefused } from "./words.js";

/** @typedef {import("./storage/pending.js").Shown} Shown */
/** @typedef {import("./storage/outbox.js").Entry["edit"]} Edit */
/** @typedef {(draft: import("./round/draft.js").Draft) => void} OpenEditor */

const PRIMARY = { class: "button primary" };

/** It goes back to where it was entered, unless it is to be written `over` another round, or `at` another place.
 * @param {Shown} sheet @param {Edit} edit */
function correctionOf(sheet, edit, { over = edit.round, at = indexOf(sheet, edit) } = {}) {
  return { ...draftOf(sheet, { id: over, hands: edit.hands, doubled: edit.doubled }, at), replaces: edit.id };
}

/** Show this device's round beside the other's, and let the player choose.
 * @param {Shown} sheet @param {Edit} edit @param {import("./storage/pending.js").Line} theirs */
function compare(sheet, edit, theirs) {
  /** @param {string} label @param {() => void} action */
  const choice = (label, action) =>
    button(label, () => {
      action();
      box.close();
    });
  const [onSheet, here] = [handsInWords(sheet, theirs.hands), handsInWords(sheet, edit.hands)];
  /** @param {string} name @param {string} one @param {string} other */
  const pair = (name, one, other) =>
    h("tbody", one === other ? "" : "differs", [
      h("tr", "", h("th", { colspan: 2, scope: "rowgroup" }, h("bdi", "", name))),
      h("tr", "", h("td", "", one), h("td", "", other)),
    ]);
  const heads = [t("pad.on_the_sheet"), t("pad.entered_here")].map((it) => h("th", { scope: "col" }, it));
  const pairs = namesOf(sheet).map((name, seat) => pair(name, onSheet[seat], here[seat]));
  const [wasDoubled, isDoubled] = [theirs, edit].map((it) => t(it.doubled ? "pad.yes" : "pad.no"));
  if (theirs.doubled || edit.doubled) pairs.push(pair(t("option.rami_sec"), wasDoubled, isDoubled));
  const number = sheet.lines.indexOf(theirs) + 1;
  const both = () => submit(sheet, correctionOf(sheet, edit, { at: number }));
  const choices = [
    choice(t("pad.keep_theirs"), () => discard(sheet.id, edit.id)),
    choice(t("pad.keep_mine"), () => submit(sheet, correctionOf(sheet, edit, { over: theirs.id }))),
    theirs.id !== edit.round && choice(t("pad.keep_both"), both),
  ];
  const box = dialog(
    t("scores.this_round", { round: number }),
    h("table", "pad-versions", h("thead", "", h("tr", "", heads)), pairs),
    h("div", "pinned pad-choices", choices),
  );
}

/** @param {Shown} sheet @param {Edit} edit @param {string} reason @param {OpenEditor} openEditor */
function remedies(sheet, edit, reason, openEditor) {
  const { id } = sheet;
  if (edit.type === "create") return button(t("pad.correct"), () => go(`/pad?mend=${id}`), PRIMARY);
  const giveUp = async () => {
    if (await confirmed(t("pad.give_up_title"), t("pad.give_up_help"), t("pad.give_up"))) discard(id, edit.id);
  };
  if (!sheet.may.correct) return button(t("pad.give_up"), giveUp);
  const theirs = sheet.lines.find((it) => it.id === edit.round) ?? (!edit.base && sheet.lines[indexOf(sheet, edit)]);
  if (edit.type !== "round") {
    const again = () => {
      if (reason === "sheet_finished" && sheet.finished) enqueue(id, { type: "reopen" });
      enqueue(id, edit.type === "delete_round" && theirs ? { ...edit, base: theirs.revision } : edit);
      discard(id, edit.id);
    };
    const label = t(edit.type === "delete_round" ? "pad.delete_anyway" : "load.retry");
    return [button(t("pad.give_up"), () => discard(id, edit.id)), button(label, again)];
  }
  if (reason === "round_conflict" && theirs)
    return button(t("pad.compare"), () => compare(sheet, edit, theirs), PRIMARY);
  return [
    button(t("pad.give_up"), giveUp),
    button(t("pad.correct"), () => openEditor(correctionOf(sheet, edit)), PRIMARY),
  ];
}

/** @param {Edit} edit */
function subject({ type }) {
  if (type === "create") return t("pad.refused_sheet");
  if (type === "delete_round") return t("pad.refused_deletion");
  return t(type === "round" ? "pad.refused_round" : "pad.refused_change");
}

/** @param {OpenEditor} openEditor @returns {Panel<Shown>} */
export function refusedPanel(openEditor) {
  /** @param {Shown} sheet */
  const draw = (sheet) =>
    sheet.refused.map(({ edit, refused = { reason: "", message: "" } }) => [
      h("h2", "", subject(edit)),
      h("p", { role: "alert" }, whyRefused(refused)),
      h("div", "actions", remedies(sheet, edit, refused.reason, openEditor)),
    ]);
  return panel("pad-refused", (/** @type {Shown} */ it) => it, draw);
}
