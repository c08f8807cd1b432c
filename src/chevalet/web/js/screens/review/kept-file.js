/** The record last opened from a file. The tab keeps it, so that a reload finds it again. */

const PLACE = "chevalet.record";

/** @type {{key: string, file: Blob} | null} */
let last = null;

/** Return a key for the address. Where storage is refused or full, the file lasts as long as the page.
 * @param {Blob} file */
export async function keepFile(file) {
  const key = Date.now().toString(36);
  const bytes = new Uint8Array(await file.arrayBuffer());
  last = { key, file: new Blob([bytes]) };
  try {
    // Byte by byte, since a record is not always in UTF-8.
    sessionStorage.setItem(PLACE, `${key} ${Array.from(bytes, (it) => String.fromCharCode(it)).join("")}`);
  } catch {
    // After a reload, the page asks for the file again.
  }
  return key;
}

/** @param {string} key @returns {Blob | null} */
export function keptFile(key) {
  if (last?.key === key) return last.file;
  try {
    const kept = sessionStorage.getItem(PLACE);
    if (!kept?.startsWith(`${key} `)) return null;
    return new Blob([Uint8Array.from(kept.slice(key.length + 1), (it) => it.charCodeAt(0))]);
  } catch {
    return null;
  }
}
