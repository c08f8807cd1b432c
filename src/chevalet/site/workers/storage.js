/** The device's documents in IndexedDB, as `Browser` in `device/shelf.py` describes them. */

const [DATABASE, FORMAT, STORE] = ["chevalet.device", 1, "documents"];

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const opening = indexedDB.open(DATABASE, FORMAT);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  database.onversionchange = () => database.close();
  return database;
}

/** A phone may close the database while the page sleeps, so a failure is tried once more on a new connection.
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Promise<string>} work @returns {Promise<string>} */
async function transact(mode, work, mayRetry = true) {
  try {
    const database = await (opened ??= open());
    return await work(database.transaction(STORE, mode, { durability: "strict" }).objectStore(STORE));
  } catch (error) {
    if (mode === "readwrite" && /** @type {Error} */ (error)?.name === "QuotaExceededError") return "full";
    opened = null;
    return mayRetry ? transact(mode, work, false) : "";
  }
}

/** @param {string} prefix @param {string} after */
export function read(prefix, after) {
  const range = IDBKeyRange.bound(after || prefix, `${prefix}\uffff`, Boolean(after));
  return transact("readonly", async (store) => {
    const [keys, texts] = await Promise.all([resultOf(store.getAllKeys(range)), resultOf(store.getAll(range))]);
    return JSON.stringify(keys.map((key, at) => [key, texts[at]]));
  });
}

/** @param {string} text */
export function write(text) {
  /** @type {[key: string, old: string | null, fresh: string | null][]} */
  const changes = JSON.parse(text);
  return transact("readwrite", async (store) => {
    const found = await Promise.all(changes.map(([key]) => resultOf(store.get(key))));
    if (changes.some(([, old], at) => old !== (found[at] ?? null))) return "overtaken";
    for (const [key, , fresh] of changes) fresh === null ? store.delete(key) : store.put(fresh, key);
    return new Promise((resolve, reject) => {
      store.transaction.oncomplete = () => resolve("done");
      store.transaction.onabort = () => reject(store.transaction.error);
    });
  });
}
