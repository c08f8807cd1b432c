/** The score of a guided round, and how it is counted. */

import { pieceRow } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { signed, t } from "../../lib/i18n.js";
import { button, dialog } from "../../lib/widgets.js";
import { faceOf } from "../../parts/people/avatar.js";
import { workingButton } from "../../parts/working-button.js";
import { opponentsFace, opponentsName } from "./opponent.js";
import { winnerOf } from "./words.js";

/** @param {Skin} skin @param {Rules} rules @param {Wire["FinalScore"]} score @param {string} lastWord
 * @param {{nextLabel: string, next: () => unknown, again: () => unknown}} ways */
export function showScore(skin, rules, score, lastWord, { nextLabel, next, again }) {
  const { scores, left } = score;
  /** @param {number} seat @param {Child} face @param {string} name */
  const line = (seat, face, name) => [
    h("p", "score-line", face, h("span", "", name), h("b", "", signed(scores[seat]))),
    skin.scoresRacks(rules) && scores[seat] < 0 && pieceRow(skin, left[seat]),
  ];
  const playAgain = () => {
    box.close();
    return again();
  };
  const box = dialog(
    winnerOf(score),
    left.every((it) => it.length) && h("p", "", t("guide.blocked")),
    line(0, faceOf(0), t("table.you")),
    line(1, opponentsFace(), opponentsName()),
    h("p", "", t(`guide.score_${skin.name}`)),
    h("p", "", lastWord),
    h(
      "div",
      "actions",
      button(t("exercise.again"), playAgain),
      workingButton(nextLabel, t("load.dealing"), next, { class: "button primary" }),
    ),
  );
  box.classList.add("guided-score");
}
