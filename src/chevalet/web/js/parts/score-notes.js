/** Why a round cost a player what it did, for the score sheet and the review. */

import { t } from "../lib/i18n.js";

/** @param {number[]} penalties */
const total = (penalties) => penalties.reduce((sum, it) => sum + it, 0);

/** What a seat pays in place of its pieces, or 0. @param {Rules} rules @param {boolean} opened */
const flatPenalty = (rules, opened) => (opened ? 0 : Number(rules.unopened_penalty ?? 0));

/** How a seat's loss is reached, unless that needs no word.
 * @param {Rules} rules @param {{opened: boolean, doubled: boolean}} ending
 * @param {number[]} penalties What each piece left is worth, if the sum is to be shown. */
export function reckoning(rules, { opened, doubled }, penalties = []) {
  const flat = flatPenalty(rules, opened);
  if (flat) return t("scores.unopened", { points: doubled ? `${flat} × 2 = ${2 * flat}` : flat });
  const [addition, sum] = [penalties.join(" + "), total(penalties)];
  if (doubled && sum) return `${penalties.length > 1 ? `(${addition})` : addition} × 2 = ${2 * sum}`;
  return penalties.length > 1 ? `${addition} = ${sum}` : null;
}

/** What the winner's rack counts in a blocked round, and 0 in any other.
 * @param {Rules} rules @param {Pick<RoundResult, "blocked" | "places" | "penalties" | "opened">} result */
export function lowestRack(rules, { blocked, places, penalties, opened }) {
  if (!blocked) return 0;
  const winner = places.indexOf(1);
  return flatPenalty(rules, opened[winner]) || total(penalties[winner]);
}
