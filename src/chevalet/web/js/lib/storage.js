/** What this browser remembers. Where storage is refused or full, it lasts as long as the page. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key) ?? fallback);
  try {
    return JSON.parse(localStorage.getItem(`chevalet.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value Null forgets it. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`chevalet.${key}`);
    else localStorage.setItem(`chevalet.${key}`, JSON.stringify(value));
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
    const stored = Object.keys(localStorage).flatMap((it) => /^chevalet\.(.+)/.exec(it)?.[1] ?? []);
    return [...new Set([...stored, ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** Forget the rack's order, and what has been read, at all matches but these. @param {string[]} kept */
export function forgetOtherMatches(kept) {
  for (const key of keys()) {
    const id = /^(?:board|read|chat|lost)\.(.+)$/.exec(key)?.[1];
    if (id && !kept.includes(id)) remember(key, null);
  }
}
