/** A form for something that is read from paper or over the telephone: a code, or a recovery phrase. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { workingButton } from "./working-button.js";

/** A refusal stays under the field until the next try.
 * @param {string} label @param {string} submitLabel @param {(typed: string) => Promise<unknown>} action
 * @param {number} [rows] For a text that needs several lines to be seen whole. */
export function codeForm(label, submitLabel, action, rows) {
  const plain = { autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false" };
  const attributes = { ...plain, name: "code", maxlength: 200, enterkeyhint: "go" };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    submit.click();
  };
  const input = rows ? h("textarea", { ...attributes, rows, onkeydown }) : h("input", attributes);
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  const send = async () => {
    if (!input.value.trim()) return input.focus();
    problem.hidden = true;
    await action(input.value.trim()).catch((error) => {
      if (!("reason" in error)) throw error;
      [problem.textContent, problem.hidden] = [error.message, false];
    });
  };
  const submit = workingButton(submitLabel, t("load.working"), send, { type: "submit", class: "button primary wide" });
  const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  return h(
    "form",
    { class: "stack code-form", onsubmit },
    h("label", "stack", h("b", "", label), input),
    problem,
    submit,
  );
}
