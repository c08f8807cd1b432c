/** A button that waits for the server, says so, and takes no other press meanwhile. */

import { button } from "../lib/widgets.js";

/**
 * @param {string} label
 * @param {string} workingLabel
 * @param {() => unknown} action
 * @param {Record<string, any>} [attributes]
 */
export function workingButton(label, workingLabel, action, attributes) {
  const work = async () => {
    element.textContent = workingLabel;
    element.setAttribute("aria-busy", "true");
    try {
      await action();
    } finally {
      element.textContent = label;
      element.removeAttribute("aria-busy");
    }
  };
  const element = button(label, work, attributes);
  return element;
}
