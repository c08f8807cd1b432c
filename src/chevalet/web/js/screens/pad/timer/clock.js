/** The turn timer's state. It holds times and no countdown, so it is right after a reload or a locked screen. */

// A second tap within this time is the same tap.
const SHORTEST_TURN = 1000;

/**
 * @typedef {object} Clock Times are in milliseconds.
 * @property {number} seat Whose turn it is.
 * @property {number} spent How long the turn had lasted when it was last paused.
 * @property {number | null} since When it was last set going. Null while it is stopped.
 */

/** @param {number} seat @returns {Clock} */
export const readyFor = (seat) => ({ seat, spent: 0, since: null });

/** @param {Clock} clock @param {number} now */
export const elapsed = ({ spent, since }, now) => spent + (since === null ? 0 : Math.max(0, now - since));

/** @param {Clock} clock @param {number} now @returns {Clock} */
export const paused = (clock, now) => ({ seat: clock.seat, spent: elapsed(clock, now), since: null });

/** What the big button does: set a stopped clock going, or pass the turn on.
 * @param {Clock} clock @param {number} seats @param {number} now @returns {Clock} */
export function tapped(clock, seats, now) {
  if (clock.since === null) return { ...clock, since: now };
  if (Math.abs(now - clock.since) < SHORTEST_TURN) return clock;
  return { seat: (clock.seat + 1) % seats, spent: 0, since: now };
}

/** Whole seconds, as "1:05". @param {number} seconds */
export const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
