/** The organiser says who is there: a late arrival, or somebody who has gone home. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, confirmed, dialog } from "../../lib/widgets.js";
import { LongList } from "../../parts/club/long-list.js";
import { byName, named } from "../../parts/club/rankings.js";
import { faceOf } from "../../parts/people/avatar.js";
import { request } from "../../transport/api.js";

/** @typedef {Wire["Member"] & {state: "present" | "absent" | "outside"}} Person */

/** @param {Tournament} tournament @param {string} player @returns {Person["state"]} */
function stateOf({ standings }, player) {
  const entry = standings.find((it) => it.player === player);
  if (!entry) return "outside";
  return entry.present ? "present" : "absent";
}

/** Open the dialog. Return a function that brings its lines up to date.
 * @param {string} path @param {() => Tournament} latest @param {() => Promise<void>} changed @param {AbortSignal} signal */
export async function showAttendance(path, latest, changed, signal) {
  /** @type {Circle} */
  const { members } = await request("GET", `/api/circles/${latest().circle}`);
  if (signal.aborted) return null;
  // Those who are not playing come first, and no line moves while the dialog is open.
  const isIn = (/** @type {Wire["Member"]} */ it) => Number(stateOf(latest(), it.id) === "present");
  members.sort((a, b) => isIn(a) - isIn(b) || byName(a, b));

  /** @param {Person} person */
  async function toggle({ id, name, state }) {
    const table = latest().tables.find((it) => it.status === "playing" && it.players.includes(id));
    if (state === "present" && table) {
      const help = t("tournament.absent_help", { number: table.number });
      if (!(await confirmed(t("tournament.absent_title", { name }), help, t("tournament.make_absent")))) return;
    }
    await request("PUT", `${path}/players/${id}`, { present: state !== "present" }).finally(changed);
  }

  /** @param {Person} person */
  function line(person) {
    const { id, name, face, state } = person;
    const label = state === "present" ? t("tournament.make_absent") : t("tournament.make_present");
    const attributes = { "data-focus": `presence-${id}`, "aria-label": `${label}, ${name}` };
    const change = button(label, () => toggle(person), attributes);
    return h("li", state, faceOf(face), named(name, t(`tournament.${state}`)), change);
  }

  /** @type {LongList<Person>} */
  const list = new LongList({ name: "attendance", line, text: (it) => it.name });
  const draw = () => list.show(members.map((it) => ({ ...it, state: stateOf(latest(), it.id) })));
  draw();
  dialog(t("tournament.attendance"), h("p", "", t("tournament.attendance_help")), list.element).classList.add("tall");
  return draw;
}
