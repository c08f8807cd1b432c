/** What is done to a sheet now and then: share it, change its names and length, end it, delete it. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { button, confirmed, dialog, field, ifOnlyHere, shareBox } from "../../lib/widgets.js";
import { preferences } from "../../parts/preferences.js";
import { rulesInForce } from "../../parts/setup/rules-in-force.js";
import { askWhere, mayInsert } from "./round/forgotten.js";
import { goalFields, timerField } from "./setup/goal-fields.js";
import { LONGEST_NAME } from "./setup/players-field.js";
import { ask, enqueue } from "./storage/outbox.js";
import { forget } from "./storage/shelf.js";

/** @typedef {import("./storage/pending.js").Shown} Shown */

/** @param {string} id */
export async function showLink(id) {
  const content = h("div", "stack", h("p", { role: "status" }, t("load.waiting")));
  dialog(t("pad.follow"), h("p", "", t("pad.follow_help")), content);
  /** @type {Wire["Invitation"] | null} */
  const invitation = await ask("GET", id, "/invitation").catch(() => null);
  if (!invitation) return fill(content, h("p", { class: "problem", role: "alert" }, t("pad.no_link_yet")));
  const { url, qr } = invitation;
  const code = h("img", { src: qr, alt: t("pad.qr"), class: "qr" });
  return fill(content, ifOnlyHere(url), code, shareBox(url, t("pad.link")));
}

/** @param {Shown} sheet */
function showSettings(sheet) {
  const { id, players, rounds_planned: rounds, target, turn_seconds: seconds } = sheet;
  /** @param {string | null} value @param {Record<string, unknown>} more */
  const nameInput = (value, more) => h("input", { value, maxlength: LONGEST_NAME, autocomplete: "off", ...more });
  const title = nameInput(sheet.name, { name: "title", placeholder: t("app.optional") });
  // A member has the name that the circle knows.
  const seats = [...players.keys()].filter((seat) => !players[seat].member && sheet.may.arrange);
  const names = seats.map((seat) => nameInput(players[seat].name, {}));
  const [goal, timer] = [goalFields({ rounds, target }), timerField(seconds)];
  const isGoalFixed = sheet.finished || !sheet.may.arrange;

  /** @param {Event} event */
  function save(event) {
    event.preventDefault();
    const name = title.value.trim() || null;
    if (name !== sheet.name) enqueue(id, { type: "rename", name });
    seats.forEach((seat, at) => {
      const typed = names[at].value.trim();
      if (typed && typed !== players[seat].name) enqueue(id, { type: "rename", seat, name: typed });
    });
    const chosen = goal.value();
    const isNew = chosen.rounds !== rounds || chosen.target !== target;
    if (!isGoalFixed && isNew) enqueue(id, { type: "goal", ...chosen });
    if (timer.value() !== seconds) enqueue(id, { type: "timer", turn_seconds: timer.value() });
    box.close();
  }

  const nameFields = [
    field(t("pad.sheet_name"), title),
    ...seats.map((seat, at) => field(t("seat.unnamed", { number: seat + 1 }), names[at])),
  ];
  nameFields.forEach((it) => it.classList.add("name-field"));
  const submit = h("div", "pinned", h("button", { type: "submit", class: "button primary wide" }, t("pad.save")));
  const fields = [timer.element, !isGoalFixed && goal.element, nameFields, submit];
  const box = dialog(t("pad.settings"), h("form", { class: "form", onsubmit: save }, fields));
}

/** @param {Shown} sheet */
async function remove({ id, version, tournament, counted }) {
  const help = t(tournament && !counted ? "pad.delete_table_help" : "pad.delete_sheet_help");
  if (!(await confirmed(t("pad.delete_sheet_title"), help, t("pad.delete")))) return;
  await ask("DELETE", id).catch((error) => {
    if (version >= 0) throw error;
  });
  forget(id);
  await go(tournament ? `/tournament/${tournament}` : "/pad", true);
}

/** @param {Shown} sheet @param {(draft: import("./round/draft.js").Draft) => void} openEditor */
export function showMenu(sheet, openEditor) {
  const { id, game, rules, may, finished, lines } = sheet;
  /** @param {string} label @param {() => unknown} action */
  const item = (label, action) =>
    button(label, () => {
      box.close();
      return action();
    });
  const items = [
    may.correct && item(t("pad.settings"), () => showSettings(sheet)),
    mayInsert(sheet) && item(t("pad.add_forgotten"), () => askWhere(sheet, openEditor)),
    may.write && !finished && lines.length > 0 && item(t("pad.finish"), () => enqueue(id, { type: "finish" })),
    may.correct && finished && item(t("pad.reopen"), () => enqueue(id, { type: "reopen" })),
    item(t("pad.rules"), () => dialog(t("pad.rules"), rulesInForce({ game, rules }))),
    item(t("app.preferences"), () => dialog(t("app.preferences"), preferences())),
    may.delete && item(t("pad.delete_sheet"), () => remove(sheet)),
  ];
  const box = dialog(t("pad.title"), items);
}
