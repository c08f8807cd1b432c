/** Days of the player's own calendar, written `2026-01-31`, and streaks of them. Days are counted, never hours, so a
 * change of clocks or of time zone breaks nothing. */

const HOUR = 3_600_000;
// The first midnight on Earth is this far ahead of UTC's.
const EARLIEST_ZONE = 14 * HOUR;

/** @param {Date} moment */
const inUtc = (moment) => moment.toISOString().slice(0, 10);

/** The day that it is, or was, where the player is. @param {number} [moment] Milliseconds since 1970. */
export function dayAt(moment = Date.now()) {
  const there = new Date(moment);
  return inUtc(new Date(Date.UTC(there.getFullYear(), there.getMonth(), there.getDate())));
}

/** @param {string} day @param {number} count */
export const addDays = (day, count) => inUtc(new Date(Date.parse(day) + count * 24 * HOUR));

/** @param {string} month As `2026-01`. @param {number} count */
export function addMonths(month, count) {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + count);
  return inUtc(first).slice(0, 7);
}

/** @param {string} text */
export const isDay = (text) => /^[12]\d{3}-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0 && addDays(text, 0) === text;

/** Whether a day has begun somewhere, so that a link from a friend further east opens. @param {string} day */
export const hasBegun = (day, now = Date.now()) => day <= inUtc(new Date(now + EARLIEST_ZONE));

/** A puzzle is on time on its own day, and for an hour more if it was begun by then.
 * @param {string} day @param {string} begunOn */
export const isOnTime = (day, begunOn, now = Date.now()) =>
  dayAt(now) <= day || (begunOn <= day && dayAt(now - HOUR) <= day);

/** The run of days that is still alive, and the longest ever. @param {Set<string>} days @param {string} today */
export function streaks(days, today) {
  let [length, current, longest, last] = [0, 0, 0, ""];
  for (const day of [...days].sort()) {
    length = addDays(day, -1) === last ? length + 1 : 1;
    longest = Math.max(longest, length);
    // Tomorrow's puzzle, from a friend further east, must not hide a run that today can still extend.
    if (day >= addDays(today, -1)) current = Math.max(current, length);
    last = day;
  }
  return { current, longest };
}

/** @param {string} day @param {string} language @param {Intl.DateTimeFormatOptions} parts */
export function written(day, language, parts) {
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  return new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

/** Call back when the day changes. A timer set for midnight would miss it on a device that sleeps or travels.
 * @param {() => void} callback @param {AbortSignal} signal */
export function onNewDay(callback, signal) {
  let known = dayAt();
  const timer = setInterval(() => {
    if (known === dayAt()) return;
    known = dayAt();
    callback();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
}
