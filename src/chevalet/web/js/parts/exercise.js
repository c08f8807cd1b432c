/** A position to solve on the real board, judged by the real referee: a lesson, a puzzle, or a turn tried again. */

import { SKINS } from "../games/index.js";
import { minus } from "../games/melds.js";
import { request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { guarded, iconButton } from "../lib/widgets.js";
import { celebrate } from "./celebration.js";
import { judge, PlayArea } from "./play-area.js";
import { showRules } from "./rules.js";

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
  let [isSolved, isJudging, hints] = [false, false, 0];

  /** @param {string | null} discard */
  async function submit(discard) {
    if (!board.turn.editable) return;
    const { melds, held, laidCount } = board.turn;
    isJudging = true;
    board.set({ frozen: true });
    const verdict = await judge({ ...query, after: melds, discard }).finally(() => {
      isJudging = false;
      board.set({ frozen: false });
    });
    isSolved = verdict.legal && (score ? verdict.score >= score : laidCount >= lay);
    if (!isSolved) {
      const short = score ? t("exercise.more_points", { count: score }) : t("exercise.more", { count: lay });
      board.set({ chosen: null });
      return area.tell(verdict.message ?? short, "bad");
    }
    board.set({
      position: { ...query, table: melds, rack: minus(held, discard ? [discard] : []) },
      piles: { stock: 0, top: discard, mayDraw: false },
      editable: false,
      chosen: null,
    });
    celebrate(root);
    solved?.(hints > 1);
  }

  function endTurn() {
    if (!skin.piles) return submit(null);
    const discard = area.requireDiscard();
    return discard && submit(discard);
  }

  function meaning() {
    const { chosen, verdict } = board.turn;
    if (isSolved) return { label: nextLabel, act: next };
    if (isJudging) return { label: t("table.sending") };
    if (skin.piles) return { label: t("table.discard"), act: endTurn, isReady: Boolean(chosen && verdict?.legal) };
    return { label: t("table.end_turn"), act: endTurn, isReady: Boolean(verdict?.legal) };
  }

  /** The first press points at the pieces, and the next shows the moves. */
  async function onHint() {
    const { revision } = board.turn;
    /** @type {Solution} */
    const solution = await request("POST", "/api/solve", query);
    if (!board.turn.editable) return;
    board.set({ hinted: solution.laid });
    // An answer that comes after the player has moved on may point, but moves nothing.
    if (hints++ && revision === board.turn.revision) await area.demonstrate(solution);
    else area.tell(solution.steps[0] ?? t(solution.proof === "budget" ? "bounded.nothing" : "hint.none_pass"));
  }

  /** @type {PlayArea} */
  const area = new PlayArea(
    skin,
    {
      rules: () => query.rules,
      meaning,
      news: () => (isSolved ? [t("exercise.solved"), "good"] : [t("exercise.how"), ""]),
      onHint,
      onDiscard: (code) => guarded(() => submit(code))(),
      onPile: (pile) => pile === "discard" && board.turn.editable && endTurn(),
    },
    signal,
  );
  const { board } = area;
  const rules = iconButton("rules", t("rules.title"), () => showRules(query));
  const top = h("header", "top", back, h("h1", "", title), rules);
  const news = h("div", "news", area.status.element);
  fill(root, h("div", "game exercise my-turn", top, h("p", "task", task), news, board.element, area.bar));
  board.set({ position: query, editable: true, showFits: true });
}
