/** The date of the circle's next evening, which an organiser sets. */

import { appointment } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, dialog, field } from "../../lib/widgets.js";
import { panel } from "../../parts/club/live-page.js";
import { request } from "../../transport/api.js";
import { form } from "./forms.js";

/** A day and a time in this device's zone, as their fields hold them. @param {Date} date */
const asTyped = (date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).split("T");

/** @param {string} id @param {number | null} seconds @param {() => Promise<void>} changed */
export function setEvening(id, seconds, changed) {
  const [setDay, setTime] = seconds ? asTyped(new Date(seconds * 1000)) : ["", "20:00"];
  const day = h("input", { type: "date", name: "day", value: setDay, min: asTyped(new Date())[0] });
  const time = h("input", { type: "time", name: "time", value: setTime });
  const problem = h("p", { class: "problem", role: "alert", hidden: true }, t("circle.evening_needed"));
  /** @param {number | null} at */
  async function send(at) {
    await request("PUT", `/api/circles/${id}`, { evening_at: at }).finally(changed);
    box.close();
  }
  function save() {
    const at = new Date(`${day.value}T${time.value}`).getTime();
    problem.hidden = !Number.isNaN(at);
    return problem.hidden && send(at / 1000);
  }
  const fields = [field(t("circle.evening_day"), day), field(t("circle.evening_time"), time), problem];
  const sheet = form([fields, h("small", "", t("circle.evening_help"))], t("circle.save"), save);
  sheet.noValidate = true;
  const clear = seconds !== null && button(t("circle.evening_clear"), () => send(null));
  const box = dialog(t("circle.evening"), sheet, clear);
}

/** @param {() => Promise<void>} changed @returns {Panel<Circle>} */
export const eveningPanel = (changed) =>
  panel(
    "evening",
    ({ id, evening_at: at, organiser }) => ({ id, at, organiser }),
    ({ id, at, organiser }) =>
      at !== null && [
        h("h2", "", t("circle.evening")),
        h("p", "", appointment(at)),
        organiser && button(t("circle.evening_change"), () => setEvening(id, at, changed), { "data-focus": "evening" }),
      ],
  );
