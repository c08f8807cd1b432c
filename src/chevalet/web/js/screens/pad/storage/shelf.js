/** What this browser keeps of score sheets. Each thing has a storage key of its own, so two tabs overwrite nothing. */

import { keys, recall, remember, unsavedKeys } from "../../../lib/storage.js";

const COPIES_KEPT = 10;
const [ENTRY, KEY] = [/^(unsent|draft)\./, /^key\./];

/** @typedef {Wire["Sheet"]} Sheet */
/** A sheet that this browser keeps, and the one after which it began it, to play again.
 * @typedef {{summary: Wire["SheetSummary"], follows?: string}} Own */

/** @param {string} name @param {unknown} value Null forgets it. */
export const put = (name, value) => remember(`sheets.${name}`, value);

/** @param {string} name @returns {any} */
export const get = (name) => recall(`sheets.${name}`, null);

/** @param {string[]} among */
const names = (among = keys()) => among.flatMap((it) => /^sheets\.(.+)/.exec(it)?.[1] ?? []);

/** @param {string} name */
const sheetOf = (name) => name.split(".")[1];

/** @param {string} prefix @returns {any[]} */
export const allUnder = (prefix) => names().flatMap((it) => (it.startsWith(prefix) && get(it)) || []);

/** The latest first. @returns {Own[]} */
export const ownSheets = () => allUnder("own.").sort((a, b) => b.summary.updated_at - a.summary.updated_at);

/** The secret with which this browser writes on a sheet that it made. Browsers have also stored it in `own`.
 * @param {string} id @returns {string | undefined} */
export const keyOf = (id) => get(`key.${id}`) ?? get(`own.${id}`)?.key;

/** The sheet as the server last gave it. Browsers have stored some that say less of what may be done.
 * @param {string} id @returns {Sheet | null} */
export function copyOf(id) {
  const copy = get(`copy.${id}`);
  if (!copy || copy.why_not) return copy;
  const { may, counted, table } = copy;
  const [correct, again] = [may.write && !counted, may.write && !table];
  return { ...copy, next: null, why_not: {}, may: { ...may, correct, again, arrange: correct && again } };
}

/** The ids of the other sheets, the latest first. @param {string} id */
const otherThan = (id) => ownSheets().flatMap(({ summary }) => (summary.id === id ? [] : summary.id));

/** Forget the copies that the server can give again. @param {string[]} ids */
function dropCopies(ids) {
  for (const id of ids) if (!allUnder(`unsent.${id}.`).length) put(`copy.${id}`, null);
}

/** @param {Sheet} sheet @returns {Wire["SheetSummary"]} */
function summaryOf({ id, name, game, players, totals, rounds, finished, counted, updated_at }) {
  const state = { played: rounds.length, finished, counted: Boolean(counted), updated_at };
  return { id, name, game, players: players.map((it) => it.name), totals, ...state };
}

/** Keep a sheet that this browser may write, unless a later version is kept already. @param {Sheet} sheet */
export function keep(sheet) {
  const { id, version } = sheet;
  const copy = copyOf(id);
  if (copy ? copy.version > version : !sheet.may.write) return;
  put(`copy.${id}`, sheet);
  put(`own.${id}`, { ...get(`own.${id}`), summary: summaryOf(sheet) });
  dropCopies(otherThan(id).slice(COPIES_KEPT - 1));
}

/** Try again to store what did not fit, in the room of other sheets' copies. Return what would still be lost with the
 * page: entries that nobody else has, and the sheet's secret. @param {string} id */
export function secure(id) {
  const unsaved = () => names(unsavedKeys()).filter((it) => sheetOf(it) === id);
  const lacks = (/** @type {RegExp} */ kind) => unsaved().some((it) => kind.test(it));
  if (lacks(ENTRY) || lacks(KEY)) dropCopies(otherThan(id));
  for (const name of unsaved()) put(name, get(name));
  return { entries: lacks(ENTRY), key: lacks(KEY) };
}

export const hasUnsavedEntries = () => names(unsavedKeys()).some((it) => ENTRY.test(it));

/** @param {string} id */
export function forget(id) {
  for (const name of names()) if (sheetOf(name) === id) put(name, null);
}
