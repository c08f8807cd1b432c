/** The words of a control that has a name, and under it a line that explains it. */

import { h } from "../../lib/dom.js";

let count = 0;

/** A screen reader hears the line as a description, after the name.
 * @template {HTMLElement} E @param {E} control @param {string} name @param {string} help */
export function captioned(control, name, help) {
  const id = `caption-${++count}`;
  control.append(h("span", "holder", h("b", "", name), h("small", { id, "aria-hidden": "true" }, help)));
  control.setAttribute("aria-describedby", id);
  return control;
}
