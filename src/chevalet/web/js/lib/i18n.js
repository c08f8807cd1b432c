/** The page's sentences. A catalogue in `locales/` has sections of entries, each of which is [English, French]. */

import { recall, remember } from "./storage.js";

/** @type {Record<string, [string, string]>} */
const sentences = {};
export let language = recall("language", globalThis.navigator?.language.startsWith("fr") ? "fr" : "en");

/** @param {string} chosen */
export function setLanguage(chosen) {
  remember("language", (language = chosen));
  document.documentElement.lang = language;
}

/** @param {Record<string, typeof sentences>} catalogue */
export function addSentences(catalogue) {
  for (const [section, entries] of Object.entries(catalogue))
    for (const [key, pair] of Object.entries(entries)) sentences[`${section}.${key}`] = pair;
}

/** French sets some signs off with a space, at which a line must not break. @param {string} text */
export const unbroken = (text) => text.replace(/ ([?!:;»])|(«) /g, "$2\u00a0$1");

/** @param {string} key @param {Record<string, unknown>} fields `count` chooses between `singular||plural`. */
export function t(key, fields = {}) {
  if (!(key in sentences)) throw new Error(`No sentence for ${key}`);
  const [one, other] = unbroken(sentences[key][language === "fr" ? 1 : 0]).split("||");
  const form = other && new Intl.PluralRules(language).select(Number(fields.count)) !== "one" ? other : one;
  return form.replace(/\{(\w+)\}/g, (_, name) => String(fields[name]));
}

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** @param {string} key */
export const hasSentence = (key) => key in sentences;
