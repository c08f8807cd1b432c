/** Help for the position on the screen, in stages: whether anything can be laid, then what, then how. */

import { pieceRow } from "../../../games/index.js";
import { withPieces } from "../../../games/mentions.js";
import { minus } from "../../../games/melds.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { toast } from "../../../lib/widgets.js";
import { actions, basis, showAnswer } from "../answer-dialog.js";
import { resumeMending } from "../arguments/mend.js";
import { askFacts, factsOf } from "./facts.js";
import { Kept } from "./kept.js";
import { showSteps } from "./steps.js";

/**
 * @typedef {import("../desk.js").Desk} Desk
 * @typedef {import("../answer-dialog.js").Choice} Choice
 * @typedef {Wire["DrawnPlay"]} Play
 * @typedef {object} Progress
 * @property {Play[]} plays The best play, then any simpler one.
 * @property {number} chosen The play that `step` is a step of.
 * @property {number} step
 * @property {number} [otherStep] The step at which the other play was left.
 * @property {"whether" | "what" | "how"} stage
 * @property {boolean} isOnSteps The steps were on the screen, and come back by themselves after a reload.
 */

/** @type {Kept<Progress>} */
const kept = new Kept("help");

/** @param {Skin} skin @param {Play} play */
function titleOf(skin, { laid, score }) {
  const title = t("advice.lay", { pieces: t(`count.${skin.name}`, { count: laid.length }) });
  return score ? `${title} (+${score})` : title;
}

/** @param {Play} play */
const putsBack = (play) => play.moves.some((move) => move.kind === "put_back");

/** Give some advice, and say what it rests on.
 * @param {Desk} desk @param {string} title @param {(choice: Choice) => [advice: Child, buttons?: Child]} content */
function advise(desk, title, content) {
  showAnswer(title, (choice) => {
    const [advice, buttons] = content(choice);
    return [advice, basis(desk, ...factsOf(desk)), buttons];
  });
}

/** Go on to the steps of one of the plays. One that was left goes on where it was, unless the other has been begun.
 * @param {Desk} desk @param {Progress} progress @param {number} chosen */
function follow(desk, progress, chosen) {
  const { step, otherStep = 0 } = progress;
  if (chosen === progress.chosen) return how(desk, progress);
  return how(desk, { ...progress, chosen, step: step ? 0 : otherStep, otherStep: step });
}

/** @param {Desk} desk @param {Play} play */
function accept(desk, play) {
  const { rack, opened, taken } = desk.query();
  const gone = [...play.laid, (putsBack(play) ? taken : play.discard) ?? ""];
  kept.forget();
  desk.replace({ table: play.after, rack: minus(rack, gone), opened: opened || play.laid.length > 0 });
}

/** @param {Desk} desk @param {Progress} progress */
function whether(desk, progress) {
  const [best, simpler] = progress.plays;
  kept.write(desk, progress);
  const more = () => what(desk, progress);
  if (best.laid.length) {
    const { table, opened } = desk.query();
    const mayBeFirst = opened && !table.length;
    const asOpening = () => {
      desk.state({ opened: false });
      return showHelp(desk);
    };
    return advise(desk, t("advice.possible"), (choice) => [
      h("p", "", t(mayBeFirst ? "advice.empty_table" : "advice.look")),
      actions(
        mayBeFirst && choice(t("advice.first_play"), asOpening),
        choice(t("advice.what"), more, !mayBeFirst),
        simpler &&
          choice(t("advice.to_simpler", { count: simpler.steps.length }), () => follow(desk, progress, 1), false),
      ),
    ]);
  }
  const isCutShort = best.proof === "budget";
  const exact = best.discard ? "hint.none_discard" : "hint.none";
  advise(desk, t(isCutShort ? "bounded.title" : "advice.nothing"), (choice) => [
    [
      (isCutShort || !putsBack(best)) && h("p", "", t(isCutShort ? "bounded.nothing" : exact)),
      putsBack(best) && h("p", "", withPieces(desk.skin, best.steps[0])),
    ],
    [
      putsBack(best) && actions(choice(t("advice.accept"), () => accept(desk, best))),
      best.discard && actions(choice(t("advice.which_discard"), more)),
    ],
  ]);
}

/** @param {Desk} desk @param {Progress} progress */
function what(desk, progress) {
  const [{ skin }, { plays }] = [desk, progress];
  const [best] = plays;
  kept.write(desk, { ...progress, stage: "what", isOnSteps: false });
  if (!best.laid.length) {
    return advise(desk, t("advice.discard"), (choice) => [
      pieceRow(skin, [best.discard ?? ""]),
      actions(choice(t("advice.accept"), () => accept(desk, best))),
    ]);
  }
  /** @param {Play} play @param {number} chosen @param {Choice} choice @returns {[Child, Child]} */
  const describe = (play, chosen, choice) => [
    [
      pieceRow(skin, play.laid),
      play.discard && h("p", "compare", t("advice.then_discard"), pieceRow(skin, [play.discard])),
      !chosen && best.proof !== "exact" && h("small", "", t(`advice.${best.proof}`)),
    ],
    choice(t("advice.how", { count: play.steps.length }), () => follow(desk, progress, chosen), !chosen),
  ];
  if (plays.length === 1) return advise(desk, titleOf(skin, best), (choice) => describe(best, 0, choice));
  advise(desk, t("advice.two_plays"), (choice) => [
    plays.map((play, at) => {
      const name = t(at ? "advice.simpler" : "advice.best", { play: titleOf(skin, play).toLowerCase() });
      return h(
        "div",
        { class: "one-play", role: "group", "aria-label": name },
        h("h3", "", name),
        describe(play, at, choice),
      );
    }),
  ]);
}

/** @param {Desk} desk @param {Progress} progress */
async function how(desk, progress) {
  const { plays, chosen } = progress;
  const [play, other] = [plays[chosen], plays[1 - chosen]];
  const plan = {
    ...play,
    table: desk.query().table,
    title: titleOf(desk.skin, play),
    accept: t("advice.accept"),
    other: other && t(chosen ? "advice.to_best" : "advice.to_simpler", { count: other.steps.length }),
  };
  /** @param {Partial<Progress>} change */
  const note = (change) => kept.write(desk, Object.assign(progress, change));
  const end = await showSteps(desk, plan, progress.step, (step) => note({ stage: "how", step, isOnSteps: true }));
  if (end === "accept") accept(desk, play);
  else if (end === "back") what(desk, progress);
  else if (end === "other") {
    follow(desk, progress, 1 - chosen);
    if (progress.step) toast(t("advice.from_the_start"));
  } else note({ isOnSteps: false });
}

/** Give the first stage of help, or the one that was reached for this position. @param {Desk} desk */
export async function showHelp(desk) {
  if (desk.query().rack.length && !(await askFacts(desk))) return;
  const progress = kept.read(desk);
  if (progress) return void { whether, what, how }[progress.stage](desk, progress);
  /** @type {Wire["Solved"] | null} */
  const answer = await desk.ask("/api/solve", { simpler: true });
  // The player may have gone on to something else while it was being worked out.
  if (!answer || document.querySelector("dialog[open]")) return;
  if (!desk.query().rack.length) return void toast(t("advice.no_rack"));
  const { simpler, ...best } = answer;
  whether(desk, { plays: simpler ? [best, simpler] : [best], chosen: 0, step: 0, stage: "whether", isOnSteps: false });
}

/** Once the position has been loaded: open again the steps that a reload interrupted. @param {Desk} desk */
export function resumeHelp(desk) {
  const progress = kept.read(desk);
  if (progress?.isOnSteps) how(desk, progress);
  else resumeMending(desk);
}
