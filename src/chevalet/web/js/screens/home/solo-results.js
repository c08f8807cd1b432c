/** Whether a player's latest matches against bots suggest another level. */

const WINS_IN_A_ROW = 3;
const [WINS, OUT_OF] = [4, 5];
const LOSSES_IN_A_ROW = 5;
const WITHOUT_A_WIN = 8;

/** @param {MyTable} table */
export const botsOf = ({ seats, seat }) => seats.filter((_, at) => at !== seat).map((it) => it.kind);

/** The player's matches against bots alone, the latest to be dealt first. @param {MyTable[]} tables */
export function soloTables(tables) {
  const solo = tables.filter((it) => it.status !== "waiting" && !botsOf(it).includes("human"));
  return solo.sort((a, b) => b.created_at - a.created_at);
}

/** @param {MyTable} table */
function outcome({ seats, seat }) {
  const { place } = seats[seat ?? 0];
  if (place === 1) return "won";
  // Second of four is no sign that the level is too hard.
  return place > (seats.length + 1) / 2 ? "lost" : "placed";
}

/** Return 1 if the latest matches at a level say to move up, -1 if they say to move down, or else 0.
 * @param {MyTable[]} tables @param {string} game @param {string} kind */
export function advisedStep(tables, game, kind) {
  const finished = soloTables(tables).filter((it) => it.game === game && it.status === "finished");
  const changed = finished.findIndex((it) => botsOf(it).some((bot) => bot !== kind));
  const atLevel = changed < 0 ? finished : finished.slice(0, changed);
  // A match that was left says nothing, nor does one that was won with help.
  const telling = atLevel.filter((it) => !it.seats[it.seat ?? 0].left && (it.rated || outcome(it) !== "won"));
  /** @param {string} wanted @param {number} latest */
  const count = (wanted, latest) => telling.slice(0, latest).filter((it) => outcome(it) === wanted).length;
  if (count("won", WINS_IN_A_ROW) === WINS_IN_A_ROW || count("won", OUT_OF) >= WINS) return 1;
  const neverWins = telling.length >= WITHOUT_A_WIN && count("won", WITHOUT_A_WIN) === 0;
  return neverWins || count("lost", LOSSES_IN_A_ROW) === LOSSES_IN_A_ROW ? -1 : 0;
}
