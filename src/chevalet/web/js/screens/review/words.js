/** How chances and advice are put into words. */

import { SKINS } from "../../games/index.js";
import { withPieces } from "../../games/mentions.js";
import { clamp, h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { briefName } from "../../parts/people/names.js";
import { seatsOf } from "./panels.js";

// The least gains that are worth naming: in the chance of winning, and in points.
const [SOME_CHANCE, SOME_POINTS] = [0.02, 3];

/** An estimate is never shown as a certainty. @param {number} chance */
export const percent = (chance) =>
  new Intl.NumberFormat(language, { style: "percent" }).format(clamp(chance, 0.01, 0.99));

/** The better move, with its pieces in notation. @param {Advice} advice */
export function betterMove({ why, pieces, instead, discard }) {
  const rest = discard ? t("why.and_discard", { card: discard }) : "";
  return t(`why.${why}`, { pieces: pieces.join(" "), instead: instead.join(" "), rest });
}

/** @param {Review} review @param {Advice} advice */
function factOf(review, { fact, action }) {
  if (!fact) return null;
  const { kind, seat, played, better } = fact;
  const many = (/** @type {number} */ count) => t(`count.${review.game}`, { count });
  const sentence = t(`fact.${kind}`, {
    ...{ played, better, many_played: many(played), many_better: many(better) },
    ...{ pieces: fact.pieces.join(" "), theirs: fact.theirs.join(" "), name: "\0" },
    held: seat !== null && many(review.frames[action - 1].racks[seat].length),
  });
  // A name may look like a piece, so it goes in last.
  const [before, after] = sentence.split("\0").map((part) => withPieces(SKINS[review.game], part));
  return h("p", "fact", before, seat !== null && h("bdi", "", briefName(seatsOf(review), seat)), after);
}

/** @param {Advice} advice */
function whatItCost({ chance, cost, points, fact }) {
  const played = percent(Number((chance - cost).toFixed(3)));
  if (!fact) return t("coach.cost_out", { played });
  const fields = { played, better: percent(chance), points: Math.abs(Math.round(points)) };
  const gains = [cost >= SOME_CHANCE && t("coach.cost", fields), points >= SOME_POINTS && t("coach.points", fields)];
  const losses = [
    cost <= -SOME_CHANCE && t("coach.but_chance", fields),
    points <= -SOME_POINTS && t("coach.but_points", fields),
  ];
  return [gains.filter(Boolean).join(" ") || t("coach.for_the_match"), ...losses.filter(Boolean)].join(" ");
}

/** The better move, the fact that speaks for it, and what it was worth. @param {Review} review @param {Advice} advice */
export function adviceWords(review, advice) {
  const move = h("p", "why", withPieces(SKINS[review.game], betterMove(advice)));
  return [move, factOf(review, advice), h("small", "", whatItCost(advice))];
}
