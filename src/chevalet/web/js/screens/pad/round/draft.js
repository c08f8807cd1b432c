/** A round that is being entered or corrected. It is stored at each tap, under its round's id, so that it takes no
 * other's place. A new one stays until it is saved or given up. */

import { discard, enqueue, newId } from "../storage/outbox.js";
import { indexOf, placeAt } from "../storage/pending.js";
import { allUnder, get, put } from "../storage/shelf.js";
import { fromHand, isFilled, toHands, untouched, whoWentOut } from "./hands.js";

export const MOST_ROUNDS = 100;

/** @typedef {import("../storage/pending.js").Shown} Shown */
/**
 * @typedef {object} Entering
 * @property {"new" | "correction"} kind
 * @property {string} round
 * @property {string | null} base The revision that it corrects.
 * @property {string} [replaces] The id of the refused edit that it corrects.
 * @property {number | null} [out] Who went out. It is absent until that has been said.
 * @property {import("./hands.js").Tapped[]} tapped
 * @property {boolean} doubled
 * @property {"out" | "summary" | number} step A number is the seat whose keys are shown.
 * @property {boolean} [isOpen]
 */
/** @typedef {Entering & import("../storage/pending.js").Place} Draft */

/** @param {string} id @param {Draft} draft */
export const storeDraft = (id, draft) => put(`draft.${id}.${draft.round}`, draft);

/** @param {string} id @param {Draft} draft */
export const dropDraft = (id, draft) => put(`draft.${id}.${draft.round}`, null);

/** Browsers have also stored a sheet's drafts by their kind. @param {string} id @returns {Draft[]} */
export function draftsOf(id) {
  for (const name of [`new.${id}`, `correction.${id}`].filter(get)) {
    const draft = get(name);
    put(name, null);
    storeDraft(id, draft);
  }
  return allUnder(`draft.${id}.`).sort((a, b) => a.number - b.number || a.round.localeCompare(b.round));
}

/** @param {Shown} sheet @param {Draft} draft */
export const numberOf = (sheet, draft) => indexOf(sheet, draft) + 1;

/** The half-entered rounds: the one that comes `next`, and the `others`, which were forgotten ones, or were left when
 * the game ended or another device went on. @param {Shown} sheet @returns {{next?: Draft, others: Draft[]}} */
export function begunRounds(sheet) {
  const begun = draftsOf(sheet.id).filter((it) => it.kind === "new");
  const next = begun.find((it) => !sheet.finished && !it.before && numberOf(sheet, it) > sheet.lines.length);
  return { next, others: begun.filter((it) => it !== next && it.tapped.some(isFilled)) };
}

/** A tournament's table plays the rounds that it was given. @param {Shown} sheet */
export function takesAnotherRound({ may, finished, reached, unscored, lines }) {
  return may.write && !finished && lines.length < MOST_ROUNDS && (may.arrange || !reached || unscored > 0);
}

/** @param {Shown} sheet @param {number} [at] Where it goes, if not last. @returns {Draft} */
export function newDraft(sheet, at = sheet.lines.length) {
  const { asks, players } = sheet;
  const tapped = players.map(() => untouched(asks.points || Boolean(get("types_totals"))));
  const start = asks.points ? { step: 0, out: null } : { step: /** @type {const} */ ("out") };
  return { kind: "new", round: newId(), base: null, ...placeAt(sheet, at), tapped, doubled: false, ...start };
}

/** A correction, to the round as the sheet now has it.
 * @param {Shown} sheet @param {{id: string, hands: import("../storage/pending.js").Hand[], doubled: boolean}} line
 * @param {number} [otherwiseAt] Where it will be added if the sheet has no such round. @returns {Draft} */
export function draftOf(sheet, { id, hands, doubled }, otherwiseAt = sheet.lines.length) {
  const at = sheet.lines.findIndex((it) => it.id === id);
  const place = placeAt({ lines: sheet.lines.filter((it) => it.id !== id) }, at < 0 ? otherwiseAt : at);
  const tapped = sheet.players.map((_, seat) => fromHand(sheet, hands[seat]));
  const out = sheet.asks.points ? null : whoWentOut(hands.slice(0, tapped.length));
  const base = sheet.lines[at]?.revision ?? null;
  return { kind: "correction", round: id, base, ...place, tapped, out, doubled, step: "summary" };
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
  const { round, base, number, after, before, replaces } = draft;
  // A refused round was played before the one that has been begun since.
  const later = replaces && !base && !before && begunRounds(sheet).next;
  if (later) storeDraft(sheet.id, { ...later, after: round, number: number + 1 });
  dropDraft(sheet.id, draft);
  if (sheet.finished) enqueue(sheet.id, { type: "reopen" });
  enqueue(sheet.id, { type: "round", round, base, ...tallyOf(sheet, draft), number, after, before });
  if (replaces) discard(sheet.id, replaces);
}
