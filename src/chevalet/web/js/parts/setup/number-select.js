/** A choice among numbers. It offers the present one too, which a program may have set. */

import { select } from "../../lib/widgets.js";

/** @param {string} name @param {number[]} usual @param {number} value
 * @param {(value: number) => string} label @param {(value: number) => unknown} change */
export function numberSelect(name, usual, value, label, change) {
  const values = [...new Set([...usual, value])].sort((a, b) => a - b);
  /** @type {[number, string][]} */
  const options = values.map((it) => [it, label(it)]);
  return select(name, options, value, (it) => change(Number(it)));
}
