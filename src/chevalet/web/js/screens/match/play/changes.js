/** What the others changed: marking it, and playing it again. */

/** Whether the turn passed on after a move. @param {View} view @param {number} at */
const endsTurn = ({ moves, turn }, at) => moves[at].seat !== (moves[at + 1]?.seat ?? turn);

/** The moves since a seat's last turn. @param {View} view @param {number | null} seat */
export function movesSince(view, seat) {
  return view.moves.slice(view.moves.findLastIndex((move, at) => move.seat === seat && endsTurn(view, at)) + 1);
}

/** The plays that laid something since the viewer's last turn; or the one that ended the round. @param {View} view */
export function recentPlays(view) {
  if (view.turn === null && view.moves.at(-1)?.laid.length) return view.plays.slice(-1);
  const count = movesSince(view, view.curtained ? view.turn : view.you).filter((move) => move.laid.length).length;
  return count ? view.plays.slice(-count) : [];
}

/** The last plays that laid something, for the board to show. @param {View} view @param {number} count
 * @param {HTMLElement[]} chips @returns {PlayToShow[]} */
export function playsToShow({ plays, table }, count, chips) {
  const all = plays.map((play, at) => ({ ...play, after: plays[at + 1]?.before ?? table, from: chips[play.seat] }));
  return count ? all.slice(-count) : [];
}

/** The moves made since an earlier view. @param {View} view @param {View | null} before */
export function movesAfter({ round, moves, move_count: count }, before) {
  return before?.round === round && count > before.move_count ? moves.slice(before.move_count - count) : [];
}
