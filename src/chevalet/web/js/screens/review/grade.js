/** How a turn compares with the best. @param {Frame} frame @returns {"missed_out" | "missed" | "best" | null} */
export function grade({ move, best, by_bot: byBot }) {
  if (!move || byBot || !best?.laid.length) return null;
  if (best.goes_out && move.laid.length < best.laid.length) return "missed_out";
  return (best.score ? move.score < best.score : move.laid.length < best.laid.length) ? "missed" : "best";
}
