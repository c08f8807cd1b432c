/** Where a chart of ratings has its lines. */

const STEPS = [25, 50, 100, 200, 500, 1000, 2000, 5000];
const MOST_GAPS = 4;

/** A few round numbers, evenly spaced, that enclose two ratings. @param {number} least @param {number} most */
export function gridLines(least, most) {
  const gaps = (/** @type {number} */ step) => Math.max(1, Math.ceil(most / step) - Math.floor(least / step));
  const step = STEPS.find((it) => gaps(it) <= MOST_GAPS) ?? STEPS[STEPS.length - 1];
  return Array.from({ length: gaps(step) + 1 }, (_, at) => (Math.floor(least / step) + at) * step);
}
