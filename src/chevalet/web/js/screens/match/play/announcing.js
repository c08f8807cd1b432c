/** What is heard of a move: its sound, and its words for a screen reader. */

import { t } from "../../../lib/i18n.js";
import { sound } from "../../../lib/sound.js";
import { announce } from "../../../lib/widgets.js";
import { describeMove, seatName } from "../../../parts/people/names.js";

/** @param {Skin} skin @param {View} view @param {import("../../../board/board.js").Board} board */
export function announceMove(skin, view, board) {
  const move = view.moves.at(-1);
  if (!move) return;
  sound(move.laid.length || move.piece ? "place" : "pick");
  announce(describeMove(skin, seatName(view.seats, move.seat), move, true));
  if (move.seat !== view.you) return;
  for (const code of board.turn.drawn) announce(t("table.drew", { piece: skin.label(code) }));
}
