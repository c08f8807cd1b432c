/** The circle's saved rules, the organiser's other tools, and the way out. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { button, confirmed, dialog } from "../../lib/widgets.js";
import { panel } from "../../parts/club/live-page.js";
import { rulesInForce } from "../../parts/setup/rules-in-force.js";
import { savedSetup } from "../../parts/setup/saved-setup.js";
import { SetupForm } from "../../parts/setup/setup-form.js";
import { request } from "../../transport/api.js";
import { setEvening } from "./evening.js";
import { form, textField } from "./forms.js";
import { keepInvite } from "./kept-invites.js";

// The server checks saved rules for a table of two.
const SEATS = 2;

/** A form in a dialog, which closes once it has been sent.
 * @param {string} title @param {{element: Child, check(): boolean}} fields @param {() => Promise<unknown>} send */
function ask(title, fields, send, label = t("circle.save")) {
  async function submit() {
    if (!fields.check()) return;
    await send();
    box.close();
  }
  const box = dialog(title, form(fields.element, label, submit));
}

/** @param {Record<string, GameInfo>} known @param {() => Promise<void>} changed @returns {Panel<Circle>} */
export function rulesPanel(known, changed) {
  /** @param {string} id @param {Setup} setup */
  function edit(id, setup) {
    const fields = new SetupForm(known, setup, SEATS);
    ask(t("circle.rules"), fields, () =>
      request("PUT", `/api/circles/${id}`, { setup: fields.setup }).finally(changed),
    );
  }

  return panel(
    "circle-rules",
    ({ id, setup, organiser }) => ({ id, saved: setup, organiser }),
    ({ id, saved, organiser }) => {
      if (!saved && !organiser) return null;
      const setup = savedSetup(known, saved);
      const label = saved ? t("lobby.change") : t("circle.choose_rules");
      return [
        h("h2", "", t("circle.rules")),
        h("small", "", t("circle.rules_help")),
        saved && h("details", "", h("summary", "", t(`game.${setup.game}`)), rulesInForce(setup)),
        organiser && button(label, () => edit(id, setup), { "data-focus": "rules" }),
      ];
    },
  );
}

/** @param {string} id @param {string} name @param {() => Promise<void>} changed */
function rename(id, name, changed) {
  const field = textField("circle-name", t("circle.name"), { value: name, ifEmpty: t("circle.name_needed") });
  ask(t("circle.rename"), field, () => request("PUT", `/api/circles/${id}`, { name: field.value() }).finally(changed));
}

/** @param {string} id @param {() => Promise<void>} changed */
function newSeason(id, changed) {
  const field = textField("season-name", t("circle.season_name"));
  const start = () => request("POST", `/api/circles/${id}/seasons`, { name: field.value() }).finally(changed);
  const element = [h("p", "", t("circle.new_season_help")), field.element];
  ask(t("circle.new_season"), { ...field, element }, start, t("circle.start_season"));
}

/** @param {() => Promise<void>} changed @param {AbortSignal} signal @returns {Panel<Circle>} */
export function settingsPanel(changed, signal) {
  /** @param {string} id @param {string} you @param {boolean} isAlone */
  async function leave(id, you, isAlone) {
    const help = isAlone ? t("circle.leave_last") : t("circle.leave_help");
    if (!(await confirmed(t("circle.leave_title"), help, t("circle.leave"), signal))) return;
    await request("DELETE", `/api/circles/${id}/members/${you}`);
    keepInvite(id, null);
    if (!signal.aborted) await go("/", true);
  }

  return panel(
    "circle-settings",
    ({ id, name, you, organiser, members, evening_at: evening }) => ({
      id,
      name,
      you,
      organiser,
      evening,
      isAlone: members.length === 1,
    }),
    ({ id, name, you, organiser, evening, isAlone }) => [
      organiser && [
        h("h2", "", t("circle.organise")),
        !evening && button(t("circle.evening_set"), () => setEvening(id, null, changed), { "data-focus": "evening" }),
        h("a", { href: `/c/${id}/tournament`, class: "button", "data-focus": "tournament" }, t("tournament.new")),
        button(t("circle.new_season"), () => newSeason(id, changed), { "data-focus": "season" }),
        button(t("circle.rename"), () => rename(id, name, changed), { "data-focus": "rename" }),
      ],
      button(t("circle.leave"), () => leave(id, you, isAlone), { "data-focus": "leave" }),
    ],
  );
}
