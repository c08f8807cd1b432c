/** Why a round cost a player what it did, for the score sheet and the review. */

import { t } from "../lib/i18n.js";

/** How a seat's loss is reached, unless that needs no word.
 * @param {Rules} rules @param {{opened: boolean, doubled: boolean}} ending
 * @param {number[]} penalties What each piece left is worth, if the sum is to be shown. */
export function reckoning(rules, { opened, doubled }, penalties = []) {
  const flat = opened ? 0 : Number(rules.unopened_penalty ?? 0);
  if (flat) return t("scores.unopened", { points: doubled ? `${flat} × 2 = ${2 * flat}` : flat });
  const [addition, sum] = [penalties.join(" + "), penalties.reduce((total, it) => total + it, 0)];
  if (doubled && sum) return `${penalties.length > 1 ? `(${addition})` : addition} × 2 = ${2 * sum}`;
  return penalties.length > 1 ? `${addition} = ${sum}` : null;
}
