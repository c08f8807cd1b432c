/** How chances and advice are put into words. */

import { withPieces } from "../../games/index.js";
import { clamp } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";

/** An estimate is never shown as a certainty. @param {number} chance */
export const percent = (chance) =>
  new Intl.NumberFormat(language, { style: "percent" }).format(clamp(chance, 0.01, 0.99));

/** @param {Advice} advice */
const goesOut = ({ why }) => why === "out" || why === "take_out";

/** @param {Skin} skin @param {Advice} advice */
export function whyBetter(skin, { why, pieces, instead, discard }) {
  const rest = discard ? t("why.and_discard", { card: discard }) : "";
  return withPieces(skin, t(`why.${why}`, { pieces: pieces.join(" "), instead: instead.join(" "), rest }));
}

/** @param {Advice} advice */
export function whatItCost(advice) {
  const played = percent(Number((advice.chance - advice.cost).toFixed(3)));
  return goesOut(advice)
    ? t("coach.cost_out", { played })
    : t("coach.cost", { played, better: percent(advice.chance) });
}
