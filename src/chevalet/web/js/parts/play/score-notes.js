/** Why a round cost a player what it did, for the score sheet and the review. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @typedef {Pick<RoundResult, "scores" | "blocked" | "places" | "penalties" | "opened" | "doubled">} Ending */

/** @param {number[]} penalties */
const total = (penalties) => penalties.reduce((sum, it) => sum + it, 0);

/** What a seat pays in place of its pieces, or 0. @param {Rules} rules @param {boolean} opened */
const flatPenalty = (rules, opened) => (opened ? 0 : Number(rules.unopened_penalty ?? 0));

/** How a seat's loss is reached, unless that needs no word.
 * @param {Rules} rules @param {{opened: boolean, doubled: boolean}} ending
 * @param {number[]} penalties What each piece left is worth. */
function reckoning(rules, { opened, doubled }, penalties) {
  const flat = flatPenalty(rules, opened);
  if (flat) return t("scores.unopened", { points: doubled ? `${flat} × 2 = ${2 * flat}` : flat });
  const [addition, sum] = [penalties.join(" + "), total(penalties)];
  if (doubled && sum) return `${penalties.length > 1 ? `(${addition})` : addition} × 2 = ${2 * sum}`;
  return penalties.length > 1 ? `${addition} = ${sum}` : null;
}

/** What the winner's rack counts in a blocked round, if the winner does not pay it, and otherwise 0.
 * @param {Skin} skin @param {Rules} rules @param {Ending} ending */
function rackLetOff(skin, rules, { scores, blocked, places, penalties, opened }) {
  const winner = places.indexOf(1);
  // At rami the lowest hand pays like any other.
  if (!blocked || !skin.scoresRacks(rules) || scores[winner] < 0) return 0;
  return flatPenalty(rules, opened[winner]) || total(penalties[winner]);
}

/** What each piece left to a seat is worth, or nothing if they were not what was counted.
 * @param {Skin} skin @param {Rules} rules @param {Ending} ending @param {number} seat */
export function piecesCounted(skin, rules, { penalties, opened }, seat) {
  return skin.scoresRacks(rules) && !flatPenalty(rules, opened[seat]) ? penalties[seat] : [];
}

/** The sums that lead to a seat's score, if they need showing.
 * @param {Skin} skin @param {Rules} rules @param {Ending} ending @param {number} seat
 * @param {boolean} [isAdded] Start from the rack's total, where each piece already shows its worth. */
export function seatNote(skin, rules, ending, seat, isAdded = false) {
  if (!skin.scoresRacks(rules)) return null;
  const { scores, places, penalties, opened, doubled } = ending;
  const lowest = rackLetOff(skin, rules, ending);
  const sum = reckoning(rules, { opened: opened[seat], doubled }, isAdded ? [total(penalties[seat])] : penalties[seat]);
  const paysDifference = lowest > 0 && rules.scoring === "zero_sum" && places[seat] > 1;
  const less = paysDifference && `${lowest - scores[seat]} − ${lowest} = ${-scores[seat]}`;
  const working = sum && less ? [sum, h("br", ""), less] : sum || less;
  return working && h("small", "", working);
}

/** The rules that made a round's scores other than the racks left.
 * @param {Skin} skin @param {Rules} rules @param {Ending} ending */
export function roundNotes(skin, rules, ending) {
  const points = rackLetOff(skin, rules, ending);
  const key = rules.scoring === "zero_sum" ? "scores.lowest_gains" : "scores.lowest_is_free";
  return [points > 0 && h("p", "", t(key, { points })), ending.doubled && h("p", "", t("scores.rami_sec"))];
}
