/** What a coached review opens on: whether luck or play decided the round, and the turns to look at again. */

import { pieceRow, SKINS } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../lib/widgets.js";
import { adviceWords } from "./words.js";

/** @typedef {import("./coaching.js").Coaching} Coaching */

const TELLING = 0.2; // The least change in the chance of winning that is called luck, as a part of a fair share.

/** @param {Wire["Luck"]} luck @param {number} mistakes How many turns were costly. @param {number} seats */
function luckPanel({ cause, deal, draws }, mistakes, seats) {
  /** @param {number} gain */
  const word = (gain) => t(`luck.${gain * seats >= TELLING ? "good" : gain * seats <= -TELLING ? "bad" : "usual"}`);
  /** @param {string} label @param {string | number} value */
  const line = (label, value) => h("li", "", label, h("b", "", value));
  return h(
    "section",
    "panel luck",
    h("h2", { tabindex: -1 }, t(`cause.${cause}`)),
    h("ul", "summary", [
      line(t("luck.deal"), word(deal)),
      line(t("luck.draws"), word(draws)),
      line(t("luck.mistakes"), mistakes || t("luck.none")),
    ]),
  );
}

/** The largest of the plays that took some finding. @param {Coaching} coaching @param {(frame: number) => void} jump */
function finest({ verdicts, review }, jump) {
  const size = (/** @type {TurnVerdict} */ { last }) => review.frames[last].move?.laid.length ?? 0;
  const [best] = verdicts.filter((it) => it.is_fine).sort((one, other) => size(other) - size(one));
  if (!best) return null;
  return h(
    "section",
    "panel went-well",
    h("h2", "", t("coach.went_well")),
    h("p", "fine", t("coach.turn", { turn: best.last }), ". ", t(`fine.${review.game}`)),
    button(t("coach.see_finest"), () => jump(best.last)),
  );
}

/** @param {Coaching} coaching @param {(frame: number) => void} jump */
function toLookAt({ lessons, review, seat }, jump) {
  const items = lessons
    .flatMap(({ advice }) => advice ?? [])
    .map((advice, rank) =>
      h(
        "li",
        "",
        h("h3", "", t("coach.turn", { turn: advice.action })),
        pieceRow(SKINS[review.game], review.frames[advice.action - 1].racks[seat]),
        adviceWords(review, advice),
        button(t("coach.see_better"), () => jump(advice.action), { class: rank ? "button" : "button primary" }),
      ),
    );
  if (!items.length) return null;
  return h("section", "panel costly", h("h2", "", t("coach.costly", { count: items.length })), h("ol", "", items));
}

/** @param {Coaching} coaching @param {(frame: number) => void} jump */
export function overview(coaching, jump) {
  const { report, verdicts } = coaching;
  if (!report || verdicts.every((it) => ["stand_in", "timer"].includes(it.grade)))
    return h("p", "panel", t("coach.no_turn"));
  return [
    luckPanel(report.luck, verdicts.filter((it) => it.advice).length, coaching.review.names.length),
    toLookAt(coaching, jump),
    finest(coaching, jump),
    report.is_partial && h("p", "panel", t("coach.partial", { count: verdicts.length })),
    report.is_cut_short && h("p", "panel", t("coach.cut_short")),
  ];
}
