/**
 * Everything entered on a sheet is stored here, and sent in order until the server has answered it.
 * The server applies an edit's id once, so two tabs may send the same entries with no lock between them.
 */

import { Refusal } from "../../../lib/refusal.js";
import { keyNamed } from "../../../lib/storage.js";
import { request } from "../../../transport/api.js";
import { newKey } from "../../../transport/once.js";
import { allUnder, get, hasUnsavedEntries, keep, keyOf, put } from "./shelf.js";

const RETRY_MILLISECONDS = 3000;

/** One of the API's edits, or `create` with the sheet's `setup`. @typedef {{id: string, type: string} & Record<string, any>} Edit */
/** @typedef {{sheet: string, order: number, edit: Edit, refused?: {reason: string, message: string}}} Entry */

/** Fires `change` when an entry comes, goes or is refused, in this tab or in another. */
export const outbox = new EventTarget();
const changed = () => outbox.dispatchEvent(new Event("change"));
let [isSending, timer] = [false, 0];

export const newId = () => newKey().slice(0, 32);

/** @param {Entry} entry */
const nameOf = ({ sheet, edit }) => `unsent.${sheet}.${edit.id}`;

/** Oldest first. @param {string} [sheet] Without it, those of every sheet. @returns {Entry[]} */
export function entriesOf(sheet) {
  const entries = allUnder(sheet ? `unsent.${sheet}.` : "unsent.");
  return entries.sort((a, b) => a.order - b.order || a.edit.id.localeCompare(b.edit.id));
}

/** A request about a sheet, with its secret if this browser has it.
 * @param {string} method @param {string} id @param {string} [path] @param {unknown} [body] */
export function ask(method, id, path = "", body = undefined) {
  const key = keyOf(id);
  return request(method, `/api/sheets/${id}${path}`, body, undefined, { more: key ? { "Sheet-Key": key } : undefined });
}

/** @param {string} sheet @param {{type: string} & Record<string, any>} edit */
export function enqueue(sheet, edit) {
  // A phone's clock may be set back, and a sheet's creation goes first even when it has been corrected.
  const last = entriesOf(sheet).at(-1)?.order ?? 0;
  const order = edit.type === "create" ? 0 : Math.max(Date.now(), last + 1);
  const entry = { sheet, order, edit: { ...edit, id: newId() } };
  put(nameOf(entry), entry);
  put("unsent", true);
  changed();
  send();
}

/** @param {string} sheet @param {string} id An edit's. */
export function discard(sheet, id) {
  put(`unsent.${sheet}.${id}`, null);
  changed();
}

/** Keep a refused entry to be corrected. If it has been corrected already, the correction takes its place.
 * @param {Entry} entry @param {Refusal} refusal */
function setAside(entry, { reason, message }) {
  // Another tab may have dealt with it while the answer was on its way.
  if (JSON.stringify(get(nameOf(entry))) !== JSON.stringify(entry)) return;
  const { id, base, number, after, before } = entry.edit;
  const later = entriesOf(entry.sheet).find((it) => it.edit.base === id);
  if (!later) return put(nameOf(entry), { ...entry, refused: { reason, message } });
  const isMoot = later.edit.type === "delete_round" && base === null;
  put(nameOf(later), isMoot ? null : { ...later, edit: { ...later.edit, base, number, after, before } });
  put(nameOf(entry), null);
}

/** @param {string} sheet @returns {string | undefined} */
const earlierThan = (sheet) => get(`own.${sheet}`)?.follows;

/** Return whether the server has settled it. @param {Entry} entry */
async function deliver(entry) {
  const { sheet, edit } = entry;
  try {
    const create = () => ask("PUT", sheet, "", { ...edit.setup, follows: earlierThan(sheet) });
    keep(await (edit.type === "create" ? create() : ask("POST", sheet, "/edits", edit)));
    put(nameOf(entry), null);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.isUnsure || error.status === 429) return false;
    setAside(entry, error);
  }
  changed();
  return true;
}

/** The entries that can be sent. Those of a sheet wait for its creation if that was refused, and for the entries of
 * the sheet that it follows, which the server has to know as finished. */
function waiting() {
  const entries = entriesOf();
  const unmade = entries.filter((it) => it.refused && it.edit.type === "create").map((it) => it.sheet);
  const ready = entries.filter((it) => !it.refused && !unmade.includes(it.sheet));
  const busy = new Set(ready.map((it) => it.sheet));
  return ready.filter((it) => !busy.has(earlierThan(it.sheet) ?? ""));
}

/** Send what waits, and go on trying for as long as the page is open. */
export async function send() {
  if (isSending) return;
  isSending = true;
  clearTimeout(timer);
  const stalled = new Set();
  const next = () => waiting().find((it) => !stalled.has(it.sheet));
  try {
    for (let entry = next(); entry; entry = next()) if (!(await deliver(entry))) stalled.add(entry.sheet);
  } finally {
    isSending = false;
  }
  if (stalled.size) timer = setTimeout(send, RETRY_MILLISECONDS);
  else put("unsent", null);
}

addEventListener("online", send);
addEventListener("beforeunload", (event) => hasUnsavedEntries() && event.preventDefault());
addEventListener("storage", ({ key }) => {
  if (!/^sheets\.(unsent|copy)\./.test(keyNamed(key) ?? "")) return;
  changed();
  // The tab that made an entry may be closed before it can send it.
  clearTimeout(timer);
  timer = setTimeout(send, RETRY_MILLISECONDS);
});
