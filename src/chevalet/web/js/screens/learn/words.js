/** What a guided round says: the guidance over the table, and the news under it. */

import { t } from "../../lib/i18n.js";
import { describeMove } from "../../parts/people/names.js";
import { opponentsName } from "./opponent.js";

/** @typedef {Wire["GuidedJson"]} Round */

/** What to do now, with no word of why. @param {Wire["Guidance"]} guidance */
export function adviceOf({ kind, play }) {
  return t(`guide.do_${kind}`, { pieces: kind === "lay" ? play?.laid.join(" ") : play?.discard });
}

/** @param {Skin} skin @param {string} name @param {Round} round @param {number} played How many actions it has had. */
export function guidanceOf(skin, name, { guidance, followed, score }, played) {
  if (guidance?.line) return t(`lesson.${skin.name}_${guidance.line}`);
  if (guidance) return `${t("guide.own_way")} ${adviceOf(guidance)}`;
  return score || followed === played ? t(`lesson.${skin.name}_${name}_done`) : t("guide.other_turn");
}

/** @param {Wire["FinalScore"]} score */
export function winnerOf({ winners }) {
  if (winners.length > 1) return t("guide.tie");
  return winners[0] ? t("winner.round_other", { names: opponentsName(), count: 1 }) : t("winner.round_you");
}

/** What the learner's last action brought them, if anything. @param {Skin} skin @param {Move | null} move @param {string[]} drawn */
function ownMove(skin, move, drawn) {
  if (move?.score) return t("guide.scored", { count: move.score });
  if (move?.kind === "play" || !drawn.length) return null;
  return t(move?.kind === "take" ? "guide.took" : "table.drew", { piece: skin.label(drawn[0]) });
}

/** @param {Skin} skin @param {Round} round @param {Wire["Moment"]} moment The one that is shown.
 * @param {string[]} drawn @param {number} played @returns {[string, "" | "good"]} */
export function newsOf(skin, { guidance, score, moments, followed }, moment, drawn, played) {
  const { move } = moment;
  if (score && moment === moments.at(-1)) return [winnerOf(score), score.winners.includes(0) ? "good" : ""];
  const told = [ownMove(skin, moments[0].move, drawn), move?.seat && describeMove(skin, opponentsName(), move)];
  if (told.some(Boolean)) return [told.filter(Boolean).join(" · "), ""];
  if (moment !== moments.at(-1)) return [t("table.turn_of", { name: opponentsName() }), ""];
  if (guidance) return [t("table.your_turn"), ""];
  return followed === played ? [t("exercise.solved"), "good"] : [t("guide.turn_over"), ""];
}
