/** A position to solve on the real board, judged by the real referee: a lesson, a puzzle, or a turn tried again. */

import { SKINS } from "../games/index.js";
import { request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { guarded, iconButton } from "../lib/widgets.js";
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
  let [isSolved, hints, judgedAt] = [false, 0, -1];

  /** @param {string | null} discard */
  async function submit(discard) {
    if (isSolved) return next();
    if (board.turn.busy) return;
    await board.settled;
    const { melds, held, laidCount } = board.turn;
    const verdict = await judge({ ...query, after: melds, discard });
    isSolved = verdict.legal && (score ? verdict.score >= score : laidCount >= lay);
    judgedAt = board.turn.revision;
    if (!isSolved) {
      board.set({ chosen: null });
      const short = score ? t("exercise.more_points", { count: score }) : t("exercise.more", { count: lay });
      return area.status.say(verdict.message ?? short, "bad");
    }
    board.set({
      position: { ...query, table: melds, rack: held.filter((_, at) => at !== held.indexOf(discard ?? "")) },
      faces: verdict.marks.map((mark) => mark.faces),
      piles: { stock: 0, top: discard, mayDraw: false },
      editable: false,
      chosen: null,
    });
    area.status.say(t("exercise.solved"), "good");
    solved?.(hints > 1);
  }

  async function onHint() {
    /** @type {Solution} */
    const solution = await request("POST", "/api/solve", query);
    board.set({ hinted: solution.laid });
    if (hints++) return area.demonstrate(solution);
    judgedAt = board.turn.revision;
    area.status.say(solution.steps[0] ?? t("hint.none"));
  }

  function onChange() {
    const { chosen, verdict, busy, revision } = board.turn;
    const isReady = isSolved || (skin.piles ? chosen : verdict?.legal);
    const label = isSolved ? nextLabel : t(skin.piles ? "table.discard" : "table.end_turn");
    area.main.set(label, busy ? "off" : isReady ? "ready" : "unready");
    if (!busy && !isSolved && judgedAt !== revision && !area.sayVerdict(query.rules))
      area.status.say(t("exercise.how"));
  }

  const onSubmit = () => submit(skin.piles ? board.turn.chosen : null);
  /** @type {PlayArea} */
  const area = new PlayArea(
    skin,
    {
      onChange,
      onHint,
      onSubmit,
      onDiscard: (code) => guarded(() => submit(code))(),
      onPile: (pile) => pile === "discard" && onSubmit(),
    },
    signal,
  );
  const { board } = area;
  const { marks } = await judge({ ...query, after: query.table });
  const rules = iconButton("rules", t("rules.title"), () => showRules(query));
  const top = h("header", "top", back, h("h1", "", title), rules);
  const news = h("div", "news exercise-news", h("p", "task", task), area.status.element);
  fill(root, h("div", "game my-turn", top, news, board.element, area.bar));
  board.set({ position: query, faces: marks.map((mark) => mark.faces), editable: true });
}
