/** The player's name, asked once and remembered. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { field } from "../../lib/widgets.js";

/** An empty field has no value, and the server then gives a name. */
export function nameField(placeholder = t("app.optional")) {
  let offered = recall("name", "");
  const attributes = { name: "name", maxlength: 40, autocomplete: "nickname", placeholder };
  const input = h("input", { ...attributes, value: offered, oninput: () => remember("name", input.value) });
  const element = field(t("player.name"), input);
  element.classList.add("name-field");
  /** Show the name that the server has since given for the player, unless another is being typed. */
  const refresh = () => {
    if (input.value === offered) input.value = offered = recall("name", "");
  };
  return { element, refresh, value: () => input.value.trim() || undefined };
}
