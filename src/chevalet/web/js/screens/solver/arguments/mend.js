/** "We have spoilt the table": a valid table from loose pieces and invalid melds, and the steps to it. */

import { miniTable, pieceRow } from "../../../games/index.js";
import { withPieces } from "../../../games/mentions.js";
import { minus } from "../../../games/melds.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { button, toast } from "../../../lib/widgets.js";
import { queued } from "../../../transport/api.js";
import { actions, basis, consult, showAnswer } from "../answer-dialog.js";
import { Kept } from "../help/kept.js";
import { showSteps } from "../help/steps.js";

/**
 * @typedef {import("../desk.js").Desk} Desk
 * @typedef {{table: Melds, mending: Wire["MendingJson"], step: number, isOnSteps: boolean}} Progress
 */

/** @type {Kept<Progress>} */
const kept = new Kept("mending");
/** @type {Kept<Melds>} */
const draft = new Kept("spoilt");

/** @param {Desk} desk @param {Melds} table */
async function enter(desk, table) {
  const words = { title: t("dispute.as_it_lies"), done: t("dispute.mend") };
  const entered = await desk.enterTable({ ...words, table, changed: (it) => draft.write(desk, it) });
  if (entered?.length) mend(desk, entered);
  else if (entered) toast(t("dispute.nothing_entered"));
}

/** @param {Desk} desk @param {Melds} table */
function mend(desk, table) {
  const { game, rules } = desk.query();
  consult(
    desk,
    t("dispute.spoilt"),
    () => queued("POST", "/api/mend", { game, rules, table }, desk.signal),
    (mending) => showMending(desk, { table, mending, step: 0, isOnSteps: false }),
    () => enter(desk, table),
  );
}

/** @param {Desk} desk @param {Melds} table */
function keep(desk, table) {
  kept.forget();
  draft.forget();
  desk.replace({ table });
}

/** @param {Desk} desk @param {Progress} progress */
function showMending(desk, progress) {
  const [{ skin }, { table, mending }] = [desk, progress];
  const { outcome, after, steps } = mending;
  kept.write(desk, { ...progress, isOnSteps: false });
  const correct = () => enter(desk, table);
  if (!after) {
    return showAnswer(t(outcome === "impossible" ? "dispute.none" : "dispute.none_found"), (choice) => [
      h("p", "", withPieces(skin, mending.message)),
      basis(desk),
      h("h3", "", t("dispute.faulty")),
      h(
        "div",
        "mini-table",
        mending.faulty.map((at) => h("span", "faulty", pieceRow(skin, table[at]))),
      ),
      actions(choice(t("dispute.correct"), correct)),
    ]);
  }
  const rebuilt = minus(after.map(String), table.map(String));
  /** @param {string} title @param {string[]} melds */
  const part = (title, melds) => {
    const rows = melds.map((it) => it.split(","));
    return melds.length > 0 && [h("h3", "", title), miniTable(skin, rows)];
  };
  showAnswer(t(outcome === "valid" ? "dispute.valid" : "dispute.mended"), (choice) => [
    h("p", "", withPieces(skin, mending.message)),
    basis(desk),
    part(t("dispute.rebuild"), rebuilt),
    part(t("dispute.stay"), minus(after.map(String), rebuilt)),
    actions(
      choice(t("dispute.correct"), correct, false),
      choice(t("dispute.keep"), () => keep(desk, after), !steps.length),
      steps.length > 0 && choice(t("advice.how", { count: steps.length }), () => follow(desk, progress)),
    ),
  ]);
}

/** @param {Desk} desk @param {Progress} progress */
async function follow(desk, progress) {
  const { table, mending } = progress;
  const plan = { ...mending, table, title: t("dispute.mend"), accept: t("dispute.keep") };
  /** @param {Partial<Progress>} change */
  const note = (change) => kept.write(desk, Object.assign(progress, change));
  const end = await showSteps(desk, plan, progress.step, (step) => note({ step, isOnSteps: true }));
  if (end === "accept") keep(desk, mending.after ?? table);
  else if (end === "back") showMending(desk, progress);
  else note({ isOnSteps: false });
}

/** @param {Desk} desk */
export function mendTable(desk) {
  const progress = kept.read(desk);
  if (progress?.step) showMending(desk, progress);
  else enter(desk, draft.read(desk) ?? desk.query().table);
}

/** The way out of a refusal of the table on the screen. @param {Desk} desk */
export const mendOffer = (desk) => button(t("dispute.mend"), () => mend(desk, desk.query().table));

/** @param {Desk} desk */
export function resumeMending(desk) {
  const progress = kept.read(desk);
  if (progress?.isOnSteps) follow(desk, progress);
}
