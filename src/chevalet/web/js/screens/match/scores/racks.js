/** A round's result: each player's rack, turned over, and what the round gave or cost them. */

import { pieceRow } from "../../../games/index.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { avatar } from "../../../parts/people/avatar.js";
import { briefName } from "../../../parts/people/names.js";
import { piecesCounted, roundNotes, seatNote } from "../../../parts/play/score-notes.js";
import { seatsAt } from "../play/news.js";
import { figure, ifYou } from "./figures.js";

// So few pieces stand beside the name, and more have a line of their own.
const FEW = 3;

/** The seats, best in the round first. @param {RoundResult} result */
export const byPlace = ({ places }) => [...places.keys()].sort((a, b) => places[a] - places[b]);

/** What a score of 0 means: the best there is where racks are counted, and the worst where words are.
 * @param {Skin} skin @param {Rules} rules */
export const zeroInWords = (skin, rules) => t(skin.scoresRacks(rules) ? "result.no_penalty" : "result.no_points");

/** @param {Skin} skin @param {Rules} rules @param {number} score */
function outcome(skin, rules, score) {
  if (!score) return h("b", "earned", zeroInWords(skin, rules));
  const gain = skin.scoresRacks(rules) ? "result.gained" : "result.for_words";
  return h(
    "span",
    "earned",
    figure(score),
    " ",
    h("small", "", t(score < 0 ? "result.lost" : gain, { count: -score })),
  );
}

/** The pieces stand on wood, with what each is worth on the ledge under it.
 * @param {Skin} skin @param {string[]} codes @param {number[]} worths */
function rack(skin, codes, worths) {
  const row = pieceRow(skin, codes);
  row.replaceChildren(...[...row.children].map((face, at) => h("span", { "data-worth": worths[at] }, face)));
  return h("div", `shown-rack${codes.length <= FEW ? " few" : ""}`, row);
}

/** @param {Skin} skin @param {View} view @param {RoundResult} result @returns {Child} */
export function racks(skin, view, result) {
  const { rules } = view;
  const seats = seatsAt(view, result.round);
  const lines = byPlace(result).map((at) => {
    const [place, left] = [result.places[at], result.racks[at]];
    const name = ifYou(view, seats, at) || h("bdi", "", briefName(seats, at));
    return h(
      "li",
      place === 1 ? "winner" : "",
      h("span", "place", t(`scores.place_${place}`)),
      avatar(seats, at),
      h("span", "who", name, !left.length && h("small", "", t("result.went_out"))),
      left.length > 0 && rack(skin, left, piecesCounted(skin, rules, result, at)),
      outcome(skin, rules, result.scores[at]),
      left.length > 0 && seatNote(skin, rules, result, at, true),
    );
  });
  return [
    view.rounds > 1 && h("h3", "", t("scores.this_round", { round: result.round })),
    view.ended_early ? h("p", "", t("scores.ended_early")) : result.blocked && h("p", "", t("scores.blocked")),
    roundNotes(skin, rules, result),
    h("ol", "ranking", lines),
    !skin.scoresRacks(rules) && h("p", "", t("result.letters_are_free")),
  ];
}
