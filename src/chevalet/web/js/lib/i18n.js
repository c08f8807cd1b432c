/** The page's sentences, from the server's catalogue. */

import { recall, remember } from "./storage.js";

/** @type {Record<string, string>} */
const sentences = {};
export let language = recall("language", globalThis.navigator?.language.startsWith("fr") ? "fr" : "en");

/** The catalogues of single screens that `sentences` holds, in the present language. @type {Set<string>} */
const added = new Set();

/** @param {string} name @returns {Promise<Record<string, string>>} */
async function fetchCatalogue(name) {
  const response = await fetch(`/locales/${name}.json`);
  if (!response.ok) throw new Error("The server refused the sentences");
  return response.json();
}

/** @param {string} [chosen] A language to change to, and keep. */
export async function loadLanguage(chosen) {
  const names = [chosen ?? language, ...[...added].map((screen) => `${chosen ?? language}/${screen}`)];
  Object.assign(sentences, ...(await Promise.all(names.map(fetchCatalogue))));
  if (chosen) remember("language", (language = chosen));
  document.documentElement.lang = language;
}

/** Add the sentences that only one screen uses. @param {string} screen */
export async function addSentences(screen) {
  while (!added.has(screen)) {
    const asked = language;
    const found = await fetchCatalogue(`${asked}/${screen}`);
    if (asked !== language) continue;
    Object.assign(sentences, found);
    added.add(screen);
  }
}

/** French sets some signs off with a space, at which a line must not break. @param {string} text */
export const unbroken = (text) => text.replace(/ ([?!:;»])|(«) /g, "$2\u00a0$1");

/** @param {string} key @param {Record<string, unknown>} fields `count` chooses between `singular||plural`. */
export function t(key, fields = {}) {
  if (!(key in sentences)) throw new Error(`No sentence for ${key}`);
  const forms = unbroken(sentences[key]).split("||");
  const singular = fields.count === 1 || (fields.count === 0 && language === "fr");
  return forms[singular ? 0 : forms.length - 1].replace(/\{(\w+)\}/g, (_, name) => String(fields[name]));
}

/** @param {string} key */
export const hasSentence = (key) => key in sentences;
