/** A sheet as it will be once its waiting entries are sent, short of the scores, which only the server works out. */

/** @typedef {import("./outbox.js").Entry} Entry */
/** @typedef {Wire["Sheet"]} Sheet */
/** @typedef {{left?: string[] | null, total?: number | null, opened?: boolean, points?: number}} Hand */
/** A round. It has no `scores` or `places` until the server has it.
 * @typedef {{id: string, revision: string, hands: Hand[], doubled: boolean, scores: number[] | null,
 *   places?: number[]}} Line */
/** `unscored` counts the entries that the totals lack, refused ones included.
 * @typedef {Sheet & {lines: Line[], waiting: number, unscored: number, refused: Entry[]}} Shown */

/** Where a round was entered: its number then, and the ids of the rounds on each side of it.
 * @typedef {{number: number, after?: string | null, before?: string | null}} Place */

/** @param {Pick<Shown, "lines">} sheet @param {number} at @returns {Place} */
export function placeAt({ lines }, at) {
  return { number: at + 1, after: lines[at - 1]?.id ?? null, before: lines[at]?.id ?? null };
}

/** The index that a place has now. @param {Pick<Shown, "lines">} sheet @param {Record<string, any>} place */
export function indexOf({ lines }, { after, number = Infinity }) {
  return lines.findIndex((it) => it.id === after) + 1 || Math.min(number - 1, lines.length);
}

/** @param {Shown} shown @param {Entry["edit"]} edit */
function apply(shown, edit) {
  const { type, name, seat } = edit;
  if (type === "round") {
    const at = shown.lines.findIndex((it) => it.id === edit.round);
    const line = { id: edit.round, revision: edit.id, hands: edit.hands, doubled: Boolean(edit.doubled), scores: null };
    if (at >= 0) shown.lines[at] = line;
    else shown.lines.splice(edit.before ? indexOf(shown, edit) : shown.lines.length, 0, line);
  } else if (type === "delete_round") shown.lines = shown.lines.filter((it) => it.id !== edit.round);
  else if (type === "rename" && seat === undefined) shown.name = name;
  else if (type === "rename") shown.players = shown.players.map((it, at) => (at === seat ? { ...it, name } : it));
  else if (type === "goal") Object.assign(shown, { rounds_planned: edit.rounds, target: edit.target, reached: false });
  else if (type === "timer") shown.turn_seconds = edit.turn_seconds;
  else if (type === "finish" || type === "reopen") shown.finished = type === "finish";
}

/** @param {Sheet} sheet @param {Entry[]} entries @returns {Shown} */
export function withPending(sheet, entries) {
  // The sheet may have come before the answer to the edit that it holds.
  const open = entries.filter(({ edit }) => !sheet.rounds.some((it) => it.revision === edit.id));
  const [waiting, refused] = [open.filter((it) => !it.refused), open.filter((it) => it.refused)];
  const unscored = open.filter((it) => it.edit.round).length;
  const shown = { ...sheet, lines: [...sheet.rounds], waiting: waiting.length, unscored, refused };
  for (const { edit } of waiting) apply(shown, edit);
  return shown;
}

/** A sheet that the server has not seen yet.
 * @param {string} id @param {import("../setup/setup.js").SheetSetup} setup
 * @param {Rules} rules Every option. @param {boolean} scoresRacks @returns {Sheet} */
export function blankSheet(id, setup, rules, scoresRacks) {
  const { game, players, rounds, target, turn_seconds, circle } = setup;
  const now = Date.now() / 1000;
  const [opened, doubled] = [Boolean(rules.unopened_penalty), Boolean(rules.rami_sec)];
  return {
    ...{ id, version: -1, name: null, game, rules, rounds_planned: rounds, target, turn_seconds },
    ...{ rounds: [], reached: false, finished: false, created_at: now, updated_at: now },
    ...{ circle, tournament: null, table: null, counted: null, next: null },
    asks: { left: scoresRacks, points: !scoresRacks, opened, doubled },
    players: players.map(({ name, player = null }) => ({
      name,
      guest_name: null,
      face: null,
      member: player !== null,
      player,
    })),
    totals: players.map(() => 0),
    standings: players.map((_, seat) => ({ seat, place: 1, total: 0 })),
    may: {
      ...{ write: true, correct: true, arrange: true, move: true, again: true, delete: true },
      ...{ tie: false, count: false, withdraw: false },
    },
    why_not: { write: null, count: null, withdraw: null },
  };
}
