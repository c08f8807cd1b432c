/** A position to solve on the real board, judged by the real referee: a lesson, a puzzle, or a turn tried again. */

import { SKINS } from "../../games/index.js";
import { withPieces } from "../../games/mentions.js";
import { minus } from "../../games/melds.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, confirmed, dialog, guarded } from "../../lib/widgets.js";
import { queued } from "../../transport/api.js";
import { celebrate } from "./celebration.js";
import { judge, PlayArea, rulesButton } from "./play-area.js";

/** The turn that ended an exercise. `isShown` if the player gave up, and it is the solver's.
 * @typedef {{after: Melds, discard: string | null, laid: string[], isShown: boolean}} Ending */

/** How far a player has come. `hinted` is there after a hint, with any pieces that it pointed at.
 * @typedef {{board?: SavedBoard, hinted?: string[], ending?: Ending}} Progress */

/**
 * @typedef {object} Exercise
 * @property {Query} query
 * @property {number} lay The pieces to lay at least; or `score`, the points to make, if it is set.
 * @property {number} [score]
 * @property {string} title
 * @property {Child} task
 * @property {HTMLElement} back
 * @property {string} nextLabel
 * @property {() => unknown} next
 * @property {() => Promise<Solution>} [solve] If the solution is another than the solver's best play.
 * @property {Progress} [progress] Where to take it up again.
 * @property {(progress: Progress) => void} [onProgress]
 * @property {(ending: Ending, wasHinted: boolean) => void} [onEnd]
 * @property {() => string | null} [stakes] What giving up would cost now, if anything.
 */

/** The referee would advise drawing, which an exercise does not offer. @param {Verdict | null} verdict */
const nothingLaid = (verdict) => (verdict?.reason === "nothing_laid" ? t("exercise.nothing_laid") : null);

/** @param {Melds} melds @param {string[]} row */
const has = (melds, row) => melds.some((it) => String(it) === String(row));

/** The step of a solution that comes after those that the player has made.
 * @param {Solution} solution @param {BoardTurn} turn */
export function nextStep({ steps, frames, after, discard, proof, laid }, { melds, changed, faceDown }) {
  if (!steps.length) return t(proof === "budget" ? "bounded.nothing" : "hint.none_pass");
  const own = melds.flatMap((meld, row) => meld.filter((code, at) => faceDown[row][at] === null && code[0] !== "("));
  if (minus(own, laid).length) return t("exercise.take_back");
  // A frame's last row may be the pieces set aside, which the player can have put anywhere.
  const isMade = (/** @type {Melds} */ frame) =>
    frame.every((row) => has(melds, row) || (row === frame.at(-1) && !has(after, row)));
  const made = changed ? frames.slice(0, discard ? -1 : undefined).findLastIndex(isMade) + 1 : 0;
  return steps[made] ?? t("exercise.finish");
}

/** Returns what the host may offer on buttons of its own.
 * @param {HTMLElement} root @param {AbortSignal} signal @param {Exercise} exercise */
export function showExercise(root, signal, exercise) {
  const { query, lay, score } = exercise;
  const skin = SKINS[query.game];
  const progress = { ...exercise.progress };
  let isJudging = false;
  let hintRevision = -1;
  /** @type {Solution | undefined} */
  let solution;

  /** @returns {Promise<Solution>} */
  const solve = async () => (solution ??= await (exercise.solve?.() ?? queued("POST", "/api/solve", query, signal)));

  /** @param {string | null} discard */
  async function verdictOn(discard) {
    const { melds, verdict, held } = board.turn;
    // The referee has already accepted this very turn, so the server need not be within reach any more.
    if (verdict?.legal && (!discard || held.length === 1)) return verdict;
    isJudging = true;
    board.set({ frozen: true });
    return judge({ ...query, after: melds, discard }).finally(() => {
      isJudging = false;
      board.set({ frozen: false });
    });
  }

  /** @param {string | null} discard */
  async function submit(discard) {
    if (!board.turn.editable) return;
    const { melds, held, laidCount } = board.turn;
    const verdict = await verdictOn(discard);
    if (!verdict.legal || (score ? verdict.score < score : laidCount < lay)) {
      const short = score ? t("exercise.more_points", { count: score }) : t("exercise.more", { count: lay });
      board.set({ chosen: null });
      hintRevision = -1;
      return area.tell(nothingLaid(verdict) ?? verdict.message ?? short, verdict.legal ? "" : "bad");
    }
    end({ after: melds, discard, laid: minus(query.rack, held), isShown: false });
    showEnding();
    celebrate(root);
  }

  /** @param {Ending} ending */
  function end(ending) {
    progress.ending = ending;
    exercise.onEnd?.(ending, Boolean(progress.hinted));
    exercise.onProgress?.(progress);
  }

  function showEnding() {
    if (!progress.ending) return;
    const { after, discard, laid } = progress.ending;
    board.set({
      position: { ...query, table: after, rack: minus(query.rack, discard ? [...laid, discard] : laid) },
      news: { table: query.table, keepRackMarks: false },
      piles: { stock: 0, top: discard, mayDraw: false },
      editable: false,
      chosen: null,
    });
  }

  function showStart() {
    const saved = progress.board && { board: progress.board, draft: true };
    board.set({
      position: query,
      fresh: true,
      news: { table: null, keepRackMarks: false },
      piles: { stock: 0, top: null, mayDraw: false },
      editable: true,
      showFits: true,
      hinted: progress.hinted,
      saved,
    });
  }

  function startAgain() {
    delete progress.ending;
    delete progress.board;
    delete progress.hinted;
    showStart();
  }

  function endTurn() {
    if (!skin.piles) return submit(null);
    const discard = area.requireDiscard();
    return discard && submit(discard);
  }

  function meaning() {
    const { chosen, verdict } = board.turn;
    if (progress.ending) return { label: exercise.nextLabel, act: exercise.next };
    if (isJudging) return { label: t("table.sending") };
    if (skin.piles) return { label: t("table.discard"), act: endTurn, isReady: Boolean(chosen && verdict?.legal) };
    return { label: t("table.end_turn"), act: endTurn, isReady: Boolean(verdict?.legal) };
  }

  /** @returns {[string, "" | "good"]} */
  function news() {
    if (!progress.ending) return [t("exercise.how"), ""];
    return progress.ending.isShown ? [t("exercise.shown"), ""] : [t("exercise.solved"), "good"];
  }

  /** Name the next move, and point at the pieces to lay unless they are a whole rack of several. A second press
   * offers the whole solution; but after a move or a reload, the player wants to read the hint again. */
  async function onHint() {
    const found = await solve();
    if (!board.turn.editable) return;
    const isStillShown = hintRevision === board.turn.revision;
    progress.hinted = found.laid.length > 1 && found.laid.length === query.rack.length ? [] : found.laid;
    board.set({ hinted: progress.hinted });
    area.tell(nextStep(found, board.turn));
    hintRevision = board.turn.revision;
    if (isStillShown && found.laid.length) await giveUp();
  }

  async function giveUp() {
    if (!board.turn.editable) return;
    const stakes = exercise.stakes?.();
    const [text, label] = stakes ? [stakes, t("exercise.give_up")] : [t("exercise.show_help"), t("exercise.show")];
    if (!(await confirmed(t("exercise.show_title"), text, label, signal))) return;
    const found = await solve();
    if (signal.aborted || !board.turn.editable) return;
    // It counts from here, so that a reload half way through the solution does not undo it.
    end({ after: found.after, discard: found.discard, laid: found.laid, isShown: true });
    await area.demonstrate(found);
    showEnding();
  }

  async function showSteps() {
    const steps = (await solve()).steps.map((step) => h("li", "", withPieces(skin, step)));
    if (!signal.aborted) dialog(t("exercise.steps"), h("ol", "solution", steps));
  }

  function onChange() {
    const isOver = Boolean(progress.ending) && !board.turn.busy;
    board.tools.hidden = isOver;
    again.hidden = !isOver;
    if (progress.ending) return;
    progress.board = board.save();
    exercise.onProgress?.(progress);
  }

  /** @type {PlayArea} */
  const area = new PlayArea(
    skin,
    {
      rules: () => query.rules,
      meaning,
      news,
      aboutDraft: () => nothingLaid(board.turn.verdict),
      onHint,
      onChange,
      onDiscard: (code) => guarded(() => submit(code))(),
      onPile: (pile) => board.turn.editable && (pile === "discard" ? endTurn() : area.tell(t("board.drawn_already"))),
    },
    signal,
  );
  const { board } = area;
  const again = button(t("exercise.again"), startAgain, { class: "button again", hidden: true });
  area.bar.prepend(again);
  const rules = rulesButton(() => query, signal);
  const top = h("header", "top", exercise.back, h("h1", "", exercise.title), rules);
  const [task, status] = [h("div", "task", exercise.task), h("div", "news", area.status.element)];
  fill(root, h("div", "game exercise my-turn", top, task, status, board.element, area.bar));
  if (progress.ending) showEnding();
  else showStart();
  return { giveUp, showSteps };
}
