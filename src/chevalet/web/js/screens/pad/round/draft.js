/** A round that is being entered or corrected. It is stored at each tap. */

import { discard, enqueue, newId } from "../storage/outbox.js";
import { get, put } from "../storage/shelf.js";
import { fromHand, isFilled, toHands, untouched, whoWentOut } from "./hands.js";

/** @typedef {import("../storage/pending.js").Shown} Shown */
/**
 * @typedef {object} Draft
 * @property {"new" | "correction"} kind One of each is stored, so a correction leaves a half-entered round alone.
 * @property {string} round
 * @property {string | null} base The revision that it corrects.
 * @property {number} number
 * @property {string} [replaces] The id of the refused edit that it corrects.
 * @property {number | null} [out] Who went out. It is absent until that has been said.
 * @property {import("./hands.js").Tapped[]} tapped
 * @property {boolean} doubled
 * @property {"out" | "summary" | number} step A number is the seat whose keys are shown.
 * @property {boolean} [isOpen]
 */

/** @param {string} id @param {Draft["kind"]} kind @returns {Draft | null} */
export const storedDraft = (id, kind) => get(`${kind}.${id}`);

/** @param {string} id @param {Draft} draft */
export const storeDraft = (id, draft) => put(`${draft.kind}.${id}`, draft);

/** @param {string} id @param {Draft} draft */
export const dropDraft = (id, draft) => put(`${draft.kind}.${id}`, null);

/** The half-entered round, unless another device has entered that round since.
 * @param {Shown} sheet @returns {Draft | null} */
export function begunRound({ id, lines }) {
  const draft = storedDraft(id, "new");
  return draft && draft.number > lines.length ? { ...draft, number: lines.length + 1 } : null;
}

/** @param {Shown} sheet @returns {Draft} */
export function newDraft({ asks, players, lines }) {
  const tapped = players.map(() => untouched(asks.points || Boolean(get("types_totals"))));
  const start = asks.points ? { step: 0, out: null } : { step: /** @type {const} */ ("out") };
  return { kind: "new", round: newId(), base: null, number: lines.length + 1, tapped, doubled: false, ...start };
}

/** A correction, to the round as the sheet now has it. If it has no such round, the round will be added.
 * @param {Shown} sheet @param {{id: string, hands: import("../storage/pending.js").Hand[], doubled: boolean}} line @returns {Draft} */
export function draftOf(sheet, { id, hands, doubled }) {
  const at = sheet.lines.findIndex((it) => it.id === id);
  const [base, number] = at < 0 ? [null, sheet.lines.length + 1] : [sheet.lines[at].revision, at + 1];
  const tapped = sheet.players.map((_, seat) => fromHand(sheet, hands[seat]));
  const out = sheet.asks.points ? null : whoWentOut(hands.slice(0, tapped.length));
  return { kind: "correction", round: id, base, number, tapped, out, doubled, step: "summary" };
}

/** A total of 0 would say that the player went out. @param {Shown} sheet @param {Draft} draft @param {number} seat */
export function isEntered({ asks }, { tapped, out }, seat) {
  const { opened, isTyped, digits } = tapped[seat];
  return seat === out || (isFilled(tapped[seat]) && (asks.points || !opened || !isTyped || Number(digits) > 0));
}

/** @param {Shown} sheet @param {Draft} draft */
export function tallyOf(sheet, { tapped, out = null, doubled }) {
  return { hands: toHands(sheet, tapped, out), doubled: doubled && sheet.asks.doubled && out !== null };
}

/** @param {Shown} sheet @param {Draft} draft */
export function submit(sheet, draft) {
  const { round, base, number, replaces } = draft;
  if (replaces && sheet.finished && !sheet.counted) enqueue(sheet.id, { type: "reopen" });
  enqueue(sheet.id, { type: "round", round, base, ...tallyOf(sheet, draft), number: base ? undefined : number });
  if (replaces) discard(sheet.id, replaces);
  dropDraft(sheet.id, draft);
}
