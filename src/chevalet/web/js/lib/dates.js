/** Dates and times, as the page's language writes them. They come as seconds since 1970. */

import { language } from "./i18n.js";

const locale = () => (navigator.language.startsWith(language) ? navigator.language : language);

/** The time if it was today, else the day, with its year if that was another. @param {number} seconds */
export function when(seconds) {
  const [then, now] = [new Date(seconds * 1000), new Date()];
  if (then.toDateString() === now.toDateString()) return then.toLocaleTimeString(locale(), { timeStyle: "short" });
  const year = then.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return then.toLocaleDateString(locale(), { day: "numeric", month: "long", year });
}

/** A day with its weekday and its time, and its year if that is another. @param {number} seconds */
export function appointment(seconds) {
  const then = new Date(seconds * 1000);
  const year = then.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = /** @type {const} */ ({ weekday: "long", day: "numeric", month: "long", year });
  return then.toLocaleString(locale(), { ...day, hour: "numeric", minute: "2-digit" });
}

/** As in "3 hours ago". The least is a minute. @param {number} seconds */
export function ago(seconds) {
  const minutes = Math.max(1, (Date.now() / 1000 - seconds) / 60);
  /** @type {[number, Intl.RelativeTimeFormatUnit]} */
  const [count, unit] =
    minutes < 60 ? [minutes, "minute"] : minutes < 1440 ? [minutes / 60, "hour"] : [minutes / 1440, "day"];
  return new Intl.RelativeTimeFormat(locale()).format(-Math.floor(count), unit);
}
