/** Work that the tabs of one browser must not do at the same time. */

import { pause } from "./dom.js";

const LOCK = "chevalet.lock";
// In milliseconds. A tab that the phone has put to sleep may never finish.
const PATIENCE = 15_000;

/** The lock is an empty database. The tab that creates it holds it, since a deletion waits until it is closed.
 * Plain HTTP has no `navigator.locks`, and a tab sees too late what another has put in `localStorage`.
 * @returns {Promise<IDBDatabase>} */
async function lock() {
  // An opening must not wait behind this: if its page were left for Back, it would hold up every other tab's.
  await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(LOCK), { onsuccess, onerror }));
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(LOCK);
    let isCreator = false;
    opening.onupgradeneeded = () => (isCreator = true);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      if (!isCreator) opening.result.close();
      resolve(isCreator ? opening.result : lock());
    };
  });
}

/** A browser that refuses storage has no lock, and does the work all the same.
 * @template T @param {() => Promise<T>} work @returns {Promise<T>} */
export async function inOneTabAtATime(work) {
  const held = lock().catch(() => null);
  await Promise.race([held, pause(PATIENCE)]);
  return work().finally(() => void held.then((it) => it?.close()));
}
