/** What this browser remembers. Where storage is refused or full, it lasts as long as the page. */

import { isOnDevice } from "./address.js";

// A server's page and the device's may have one origin. They share these, and nothing else.
const PREFERENCES = ["language", "theme", "sound", "large_pieces", "keep_sorted", "typed_play", "bot_reactions"];
const PREFIX = isOnDevice ? "chevalet-device." : "chevalet.";

/** @param {string} key */
const nameOf = (key) => (PREFERENCES.includes(key) ? "chevalet." : PREFIX) + key;

/** The key that has this name in the browser's storage, if one has. @param {string | null} name */
export const keyNamed = (name) => (name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : null);

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key) ?? fallback);
  try {
    return JSON.parse(localStorage.getItem(nameOf(key)) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value Null forgets it. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(nameOf(key));
    else localStorage.setItem(nameOf(key), JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** The keys whose values could not be stored, and so will go with the page. */
export const unsavedKeys = () => [...unsaved.keys()].filter((key) => unsaved.get(key) !== null);

/** The tokens of the seats that no player holds for this browser, oldest first. @returns {Record<string, string>} */
export const seats = () => recall("seats", {});

/** @param {string} id @param {string | null} token */
export function keepSeat(id, token) {
  const others = Object.entries(seats()).filter(([other]) => other !== id);
  remember("seats", Object.fromEntries(token ? [...others, [id, token]] : others));
}

/** Every key that may have a value. */
export function keys() {
  try {
    const stored = Object.keys(localStorage).flatMap((it) => keyNamed(it) ?? []);
    return [...new Set([...stored, ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** Forget the rack's order, and what has been read, at all matches but these. @param {string[]} kept */
export function forgetOtherMatches(kept) {
  for (const key of keys()) {
    const id = /^(?:board|read|chat|lost)\.([^.]+)/.exec(key)?.[1];
    if (id && !kept.includes(id)) remember(key, null);
  }
}
