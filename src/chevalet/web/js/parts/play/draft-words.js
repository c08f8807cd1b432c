/** What the status line says of a turn in the making. It is green only when the referee has accepted that very draft. */

import { t } from "../../lib/i18n.js";

/** Whether the player's own cards make a run with no joker. @param {Skin} skin @param {Rules} rules @param {BoardTurn} turn */
function hasPureRun(skin, rules, { melds, faceDown }) {
  const reader = skin.reader?.(rules);
  return melds.some((meld, at) => faceDown[at].every((code) => code === null) && reader?.isPureRun(meld));
}

/** @param {Skin} skin @param {Rules} rules @param {BoardTurn} turn @returns {[string, "" | "good" | "bad"] | null} */
export function draftWords(skin, rules, turn) {
  const { changed, verdict, fault, unjudged, picked } = turn;
  if (skin.typed && picked.length > 1) return [t("board.picked", { word: picked.join("") }), ""];
  if (!changed) return null;
  if (!verdict) return fault ? [fault, "bad"] : [t(unjudged ? "board.unjudged" : "board.judging"), ""];
  const needed = Number(rules.opening);
  const owesRun = verdict.opening !== null && rules.pure_run && !hasPureRun(skin, rules, turn);
  const meter = owesRun ? "board.opening_no_run" : "board.opening";
  const total = verdict.opening !== null && needed ? t(meter, { total: verdict.opening, needed }) : "";
  /** @param {string | null} detail */
  const withTotal = (detail) => [total, detail].filter(Boolean).join(" · ");
  if (fault) return [withTotal(fault), "bad"];
  // The referee gives one reason, and the points come first.
  if (owesRun && total && verdict.reason === "opening_too_low") return [total, "bad"];
  if (!verdict.legal) return [verdict.message ?? "", "bad"];
  if (verdict.score) return [withTotal(t("board.scores", { count: verdict.score })), "good"];
  return [withTotal(t(skin.piles ? "board.now_discard" : "board.good")), "good"];
}
