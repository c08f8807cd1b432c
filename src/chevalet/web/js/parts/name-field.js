/** The player's name, asked once and remembered. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { field } from "../lib/widgets.js";

/** An empty field has no value, and the server then names the player by their seat. */
export function nameField() {
  const attributes = { name: "name", maxlength: 40, autocomplete: "nickname", placeholder: t("home.optional") };
  const input = h("input", { ...attributes, value: recall("name", ""), oninput: () => remember("name", input.value) });
  const element = field(t("home.name"), input);
  element.classList.add("name-field");
  return { element, value: () => input.value.trim() || undefined };
}
