/** What the circle's forms share. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { field } from "../../lib/widgets.js";
import { workingButton } from "../../parts/working-button.js";

/** A field for a name. It is optional unless `ifEmpty` says what is missing.
 * @param {string} name @param {string} label @param {{value?: string, ifEmpty?: string}} [options] */
export function textField(name, label, { value = "", ifEmpty } = {}) {
  const placeholder = ifEmpty ? null : t("app.optional");
  const oninput = () => (problem.hidden = true);
  const input = h("input", { name, value, placeholder, maxlength: 40, autocomplete: "off", oninput });
  const problem = h("p", { class: "problem", role: "alert", hidden: true }, ifEmpty);
  const line = field(label, input);
  line.classList.add("name-field");
  return {
    element: h("div", "", line, problem),
    value: () => input.value.trim() || undefined,
    check() {
      const isMissing = Boolean(ifEmpty) && !input.value.trim();
      problem.hidden = !isMissing;
      if (isMissing) input.focus();
      return !isMissing;
    },
  };
}

/** A form that its one button sends, as Enter does.
 * @param {Child} content @param {string} label @param {() => unknown} action */
export function form(content, label, action) {
  const submit = workingButton(label, t("load.working"), action, { type: "submit", class: "button primary large" });
  const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  return h("form", { class: "club-form", onsubmit }, content, submit);
}
