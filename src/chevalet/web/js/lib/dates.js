/** Dates and times, as the page's language writes them. They come as seconds since 1970. */

import { language } from "./i18n.js";

/** The time if it was today, else the day, with its year if that was another. @param {number} seconds */
export function when(seconds) {
  const [then, now] = [new Date(seconds * 1000), new Date()];
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  if (then.toDateString() === now.toDateString()) return then.toLocaleTimeString(locale, { timeStyle: "short" });
  const year = then.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return then.toLocaleDateString(locale, { day: "numeric", month: "long", year });
}
