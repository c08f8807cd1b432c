/** What the others changed: marking it, and playing it again. */

import { matchRows } from "../board/match.js";
import { pause } from "../lib/dom.js";

/** @typedef {import("../board/board.js").Board} Board */

/** The plays that laid something since the viewer's last turn. @param {View} view */
export function recentPlays(view) {
  const since = view.moves.slice(
    view.moves.findLastIndex((move) => move.seat === view.you && (move.kind === "play" || !view.phase)) + 1,
  );
  const count = since.filter((move) => move.laid.length).length;
  return count ? view.plays.slice(-count) : [];
}

/** The ids of the table's pieces that those plays brought. @param {Board} board @param {View} view */
export function newOnTable({ skin, draft }, view) {
  const [first] = recentPlays(view);
  return first ? matchRows(skin, first.before, draft.start, []).unused.map((piece) => piece.id) : [];
}

/**
 * Show the latest plays again, piece by piece, and come back to the draft.
 * @param {Board} board @param {View} view @param {HTMLElement[]} chips
 */
export async function replay(board, view, chips) {
  const plays = recentPlays(view).length ? recentPlays(view) : view.plays.slice(-1);
  const { draft, referee, geometry } = board;
  const [{ query }, rows, places] = [referee, draft.rows, new Map(geometry.places)];
  /** @param {Melds} melds */
  const put = (melds) => (draft.rows = matchRows(board.skin, melds, draft.rows, []).rows);
  await referee.settled;
  board.busy = true;
  draft.rows = draft.start;
  put(plays[0].before);
  board.drawAtOnce();
  await pause(500);
  for (const [at, { seat }] of plays.entries()) {
    if (query !== referee.query) break;
    put(plays[at + 1]?.before ?? view.table);
    board.draw({ from: chips[seat], staggered: true });
    await pause(1400);
  }
  board.busy = false;
  if (query === referee.query) [draft.rows, geometry.places] = [rows, places];
  board.drawAtOnce();
}
