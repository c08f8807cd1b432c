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

/** The latest plays, for the board to show again. @param {View} view @param {HTMLElement[]} chips @returns {BoardFrame[]} */
export function replayFrames(view, chips) {
  const plays = recentPlays(view).length ? recentPlays(view) : view.plays.slice(-1);
  return [
    { melds: plays[0].before, milliseconds: 500, atOnce: true },
    ...plays.map(({ seat }, at) => ({
      melds: plays[at + 1]?.before ?? view.table,
      milliseconds: 1400,
      from: chips[seat],
    })),
  ];
}
