/** What is heard of a move: its sound, and its words for a screen reader. */

import { sound } from "../../../lib/sound.js";
import { announce } from "../../../lib/widgets.js";

/** If the words cannot be fetched, the status line still has the last move, in brief.
 * @param {Skin} skin @param {View} shown @param {View} view @param {AbortSignal} signal */
export async function announceMoves(skin, shown, view, signal) {
  const move = view.moves.at(-1);
  if (move) sound(move.laid.length || move.piece ? "place" : "pick");
  const telling = await import("./telling.js").catch(() => null);
  if (telling && !signal.aborted) announce(telling.whatHappened(skin, shown, view));
}
