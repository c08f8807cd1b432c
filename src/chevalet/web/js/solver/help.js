/** What the solver finds for the position on the screen. */

import { miniTable, pieceRow, withPieces } from "../games/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, dialog } from "../lib/widgets.js";
import { holdTaps } from "../parts/hold-taps.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** @param {Desk} desk @param {Solution} solution */
function showSolution(desk, { laid, after, steps, discard, score, proof }) {
  const [{ skin }, query] = [desk, desk.query()];
  const accept = () => {
    for (const code of discard ? [...laid, discard] : laid) query.rack.splice(query.rack.indexOf(code), 1);
    desk.replace({ table: after, rack: query.rack, opened: query.opened || laid.length > 0 });
    box.close();
  };
  const isCutShort = proof === "budget";
  const title = laid.length
    ? t("solver.lay", { pieces: t(`count.${skin.name}`, { count: laid.length }) })
    : t(isCutShort ? "bounded.title" : "solver.nothing");
  const carryOn = button(t("solver.accept"), accept, { class: "button primary" });
  // It comes up where "Best play" was.
  holdTaps(carryOn);
  const box = dialog(
    title + (score ? ` (+${score})` : ""),
    laid.length > 0
      ? [
          h(
            "ol",
            "solution",
            steps.map((step) => h("li", "", withPieces(skin, step))),
          ),
          miniTable(skin, after, query.table),
        ]
      : [
          (isCutShort || !discard) && h("p", "", t(isCutShort ? "bounded.nothing" : "hint.none")),
          discard && h("p", "compare", t("table.discard"), pieceRow(skin, [discard])),
        ],
    proof !== "exact" && (laid.length > 0 || !isCutShort) && h("small", "", t(`solver.${proof}`)),
    (laid.length > 0 || discard) && h("div", "actions pinned", carryOn),
  );
}

/** @param {Desk} desk */
export async function showHelp(desk) {
  const solution = await desk.ask("/api/solve");
  if (solution) showSolution(desk, solution);
}
