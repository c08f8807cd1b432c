/** One puzzle on the board: it is taken up where it was left, and its first result is kept. */

import { SKINS } from "../../games/index.js";
import { withPieces } from "../../games/mentions.js";
import { here } from "../../lib/address.js";
import { h, refill } from "../../lib/dom.js";
import { language as pageLanguage, t } from "../../lib/i18n.js";
import { backLink, button } from "../../lib/widgets.js";
import { showExercise } from "../../parts/play/exercise.js";
import { attempts, keepAttempt } from "./attempts.js";
import { dayAt, isOnTime } from "./days.js";
import { sign } from "./marks.js";
import { changes, countsForStreak, fetchSolution, idOf, noteResult, results, streak } from "./results.js";
import { showShare } from "./share.js";

/**
 * @typedef {object} Offer
 * @property {import("./results.js").PuzzleId} id
 * @property {Query & {lay: number, link?: string}} puzzle One without a `link` is the player's own, and is not shared.
 * @property {string} title
 * @property {string} back Where the arrow leads.
 * @property {string} nextLabel
 * @property {() => unknown} next
 */

/** The language of a puzzle's words: the address's, or that in which it was begun, or the page's.
 * @param {import("./results.js").PuzzleId} id */
export function languageOf(id) {
  return here().searchParams.get("language") ?? attempts()[idOf(id)]?.language ?? pageLanguage;
}

/** A missed chance may come before the player's opening, or need the top discard. @param {Offer["puzzle"]} puzzle */
function taskOf({ game, opened, taken }) {
  const task = opened ? t(`puzzle.task_${game}`) : t("puzzle.unopened");
  return h("span", "", taken && withPieces(SKINS[game], `${t("puzzle.taken", { card: taken })} `), task);
}

/** @param {HTMLElement} root @param {AbortSignal} signal @param {Offer} offer */
export function showPuzzle(root, signal, { id, puzzle, title, back, nextLabel, next }) {
  const { game, rules, table, rack, opened, taken, lay, link } = puzzle;
  const language = /** @type {string | undefined} */ (rules.language);
  const left = attempts()[idOf(id)];
  const attempt = left && left.language === language ? left : { begunOn: dayAt(), language, progress: {} };
  const task = h("div", "puzzle-task");
  const resultOf = () => results().get(idOf(id));
  const isInTime = () => id.kind === "daily" && isOnTime(id.key, attempt.begunOn);

  function stakes() {
    if (resultOf()) return null;
    if (id.kind === "series") return t("puzzle.stakes_series");
    if (!isInTime() || streak().days.has(id.key)) return t("puzzle.stakes");
    const open = Object.keys(SKINS).filter((name) => !results().has(idOf({ ...id, game: name })));
    return t(open.length > 1 && dayAt() <= id.key ? "puzzle.stakes_streak" : "puzzle.stakes_last");
  }

  /** @param {import("./results.js").Result} result */
  function remarkOn(result) {
    if (!attempt.progress.ending) return t("puzzle.practice");
    if (countsForStreak(result) && streak().current) return t("puzzle.streak", { count: streak().current });
    return id.kind === "daily" && result.outcome !== "given_up" && !result.on_time && t("puzzle.late");
  }

  function drawTask() {
    const result = resultOf();
    const steps = button(t("exercise.steps"), () => showSteps(), { "data-focus": "task" });
    if (!result) {
      const giving = button(t("puzzle.give_up"), () => giveUp(), { "data-focus": "task" });
      return refill(task, h("p", "", taskOf(puzzle)), attempt.progress.ending ? steps : giving);
    }
    const words = h("p", "", h("b", "", t(`puzzle.result_${result.outcome}`)), h("span", "", remarkOn(result)));
    const name = `${t(`game.${game}`)} · ${title}`;
    const share = link && button(t("app.share"), () => showShare(name, result, link), { "data-focus": "task" });
    refill(task, sign(result.outcome), words, attempt.progress.ending?.isShown ? steps : share || null);
  }

  const { giveUp, showSteps } = showExercise(root, signal, {
    query: { game, rules, table, rack, opened, taken },
    lay,
    title,
    task,
    back: backLink(back),
    nextLabel,
    next,
    stakes,
    solve: () => fetchSolution(id, language, signal),
    progress: attempt.progress,
    onProgress(progress) {
      const hasTurned = progress.ending !== attempt.progress.ending;
      attempt.progress = { ...progress };
      keepAttempt(idOf(id), attempt);
      if (hasTurned) drawTask();
    },
    onEnd({ after, discard, isShown }, wasHinted) {
      const result = { ...id, language, on_time: isInTime(), at: Date.now() / 1000 };
      if (isShown) noteResult({ ...result, outcome: "given_up" });
      else noteResult({ ...result, outcome: wasHinted ? "helped" : "solved", after, discard });
    },
  });
  drawTask();
  changes.addEventListener("change", drawTask, { signal });
}
