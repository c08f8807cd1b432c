/** Which matches wait for a player, and which of them most. */

const ORDER = ["awaited", "your_turn", "round_over", "playing", "waiting"];

/** A match is `awaited` if a person elsewhere waits for this player's turn. One that is all on this screen waits for
 * the player whoever is to play. @param {MyTable} table */
export function urgencyOf({ seats, seat, status, together, your_turn: isMyTurn }) {
  if (status !== "playing") return status;
  if (together || seats.every((it, at) => at === seat || it.kind !== "human")) return "your_turn";
  return isMyTurn ? "awaited" : status;
}

/** Every unfinished match, the most urgent first, and then the newest. @param {MyTable[]} tables */
export function unfinished(tables) {
  const rank = (/** @type {MyTable} */ table) => ORDER.indexOf(urgencyOf(table));
  return tables
    .filter((it) => it.status !== "finished")
    .sort((a, b) => rank(a) - rank(b) || b.created_at - a.created_at);
}
