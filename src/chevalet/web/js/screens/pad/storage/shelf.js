/** What this browser keeps of score sheets. Each thing has a storage key of its own, so two tabs overwrite nothing. */

import { keys, recall, remember } from "../../../lib/storage.js";

const COPIES_KEPT = 10;

/** @typedef {Wire["Sheet"]} Sheet */
/** A sheet that this browser keeps, and the secret with which it writes, if it made it.
 * @typedef {{key?: string, summary: Wire["SheetSummary"]}} Own */

/** @param {string} name @param {unknown} value Null forgets it. */
export const put = (name, value) => remember(`sheets.${name}`, value);

/** @param {string} name @returns {any} */
export const get = (name) => recall(`sheets.${name}`, null);

const names = () => keys().flatMap((it) => /^sheets\.(.+)/.exec(it)?.[1] ?? []);

/** @param {string} prefix @returns {any[]} */
export const allUnder = (prefix) => names().flatMap((it) => (it.startsWith(prefix) && get(it)) || []);

/** The latest first. @returns {Own[]} */
export const ownSheets = () => allUnder("own.").sort((a, b) => b.summary.updated_at - a.summary.updated_at);

/** The sheet as the server last gave it. @param {string} id @returns {Sheet | null} */
export const copyOf = (id) => get(`copy.${id}`);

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
  for (const { summary } of ownSheets().slice(COPIES_KEPT)) {
    if (summary.id !== id && !allUnder(`unsent.${summary.id}.`).length) put(`copy.${summary.id}`, null);
  }
}

/** @param {string} id */
export function forget(id) {
  for (const name of names()) if (name.split(".")[1] === id) put(name, null);
}
