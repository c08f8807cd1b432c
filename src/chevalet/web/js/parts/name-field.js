/** The player's name, asked once and remembered. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { field } from "../lib/widgets.js";

export function nameField() {
  const attributes = { name: "name", maxlength: 40, autocomplete: "nickname", placeholder: t("home.guest") };
  const input = h("input", { ...attributes, value: recall("name", ""), oninput: () => remember("name", input.value) });
  return { element: field(t("home.name"), input), value: () => input.value.trim() || t("home.guest") };
}
