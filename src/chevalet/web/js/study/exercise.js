/** A position to solve on the real board, judged by the real referee: a lesson, a puzzle, or a turn tried again. */

import { Board } from "../board/board.js";
import { Piles } from "../board/piles.js";
import { Tools } from "../board/tools.js";
import { SKINS } from "../games/index.js";
import { request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { guarded, iconButton } from "../lib/widgets.js";
import { showRules } from "../screens/rules.js";

/**
 * @typedef {object} Exercise
 * @property {Query} query
 * @property {number} lay The pieces to lay at least; or `score`, the points to make, if it is set.
 * @property {number} [score]
 * @property {string} title
 * @property {string} task
 * @property {HTMLElement} back
 * @property {string} nextLabel
 * @property {() => unknown} next
 * @property {(helped: boolean) => unknown} [solved]
 */

/** @param {HTMLElement} root @param {AbortSignal} signal @param {Exercise} exercise */
export async function showExercise(root, signal, { query, lay, score, title, task, back, nextLabel, next, solved }) {
  const skin = SKINS[query.game];
  let [isSolved, hints, judgedAt] = [false, 0, -1];

  /** @param {string | null} discard */
  async function submit(discard) {
    if (isSolved) return next();
    if (tools.isOff) return;
    const verdict = await board.referee.judgeTurn(discard);
    const isEnough = score ? verdict.score >= score : board.draft.laidCount >= lay;
    isSolved = verdict.legal && isEnough;
    board.editable = !isSolved;
    judgedAt = board.referee.revision;
    thrown = isSolved ? discard : null;
    if (thrown) board.load({ ...query, table: board.draft.melds, rack: without(board.draft.held, thrown) });
    board.select([]);
    const short = score ? t("exercise.more_points", { count: score }) : t("exercise.more", { count: lay });
    tools.say(isSolved ? t("exercise.solved") : (verdict.message ?? short), isSolved ? "good" : "bad");
    if (isSolved) solved?.(hints > 1);
  }

  async function hint() {
    /** @type {Solution} */
    const solution = await request("POST", "/api/solve", query);
    board.hint(solution.laid);
    if (hints++) return tools.demonstrate(solution);
    judgedAt = board.referee.revision;
    tools.say(solution.steps[0] ?? t("hint.none"));
  }

  /** @type {string | null} */
  let thrown = null;
  const piles = skin.cards ? new Piles(skin, (pile) => pile === "discard" && submit(tools.chosenDiscard)) : null;
  const board = new Board(skin, signal, piles?.element);
  /** @type {Tools} */
  const tools = new Tools(board, () => submit(skin.cards ? tools.chosenDiscard : null), hint);
  board.onDiscard = (code) => guarded(() => submit(code))();
  board.onChange = () => {
    const isReady = isSolved || (skin.cards ? tools.chosenDiscard : board.referee.verdict?.legal);
    tools.update(
      isSolved ? nextLabel : t(skin.cards ? "table.discard" : "table.end_turn"),
      isReady ? "ready" : "unready",
    );
    piles?.update(0, thrown, isSolved ? null : tools.chosenDiscard ? "discard" : "meld");
    if (!board.busy && !isSolved && judgedAt !== board.referee.revision && !tools.sayVerdict())
      tools.say(t("exercise.how"));
  };
  /** @type {Verdict} */
  const { marks } = await request("POST", "/api/judge", { ...query, after: query.table });
  const top = h(
    "header",
    "top",
    back,
    h("h1", "", title),
    iconButton("rules", t("rules.title"), () => showRules(query)),
  );
  const news = h("div", "news exercise-news", h("p", "task", task), tools.status);
  fill(root, h("div", "game my-turn", top, news, board.element, tools.bar));
  board.editable = true;
  board.load(
    query,
    marks.map((mark) => mark.faces),
  );
  board.draw();
}

/** @param {Piece[]} pieces @param {string} code */
function without(pieces, code) {
  const at = pieces.findIndex((piece) => piece.code === code);
  return pieces.filter((_, index) => index !== at).map((piece) => piece.code);
}
