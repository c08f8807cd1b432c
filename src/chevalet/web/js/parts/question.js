/** A question that is withdrawn when it no longer applies. */

import { confirmed } from "../lib/widgets.js";

/** Ask for confirmation. If `signal` aborts first, the answer is no.
 * @param {AbortSignal} signal @param {string} title @param {string} text @param {string} label */
export function confirmedBefore(signal, title, text, label) {
  const answer = confirmed(title, text, label);
  const box = [...document.querySelectorAll("dialog")].at(-1);
  signal.addEventListener("abort", () => box?.close());
  return answer;
}
