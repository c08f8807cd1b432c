/** What the status line says of a turn in the making. It is green only when the referee has accepted that very draft. */

import { t } from "../lib/i18n.js";

/** @param {Skin} skin @param {Rules} rules @param {BoardTurn} turn @returns {[string, "" | "good" | "bad"] | null} */
export function draftWords(skin, rules, { changed, verdict, fault, unjudged, picked }) {
  if (skin.typed && picked.length > 1) return [t("board.picked", { word: picked.join("") }), ""];
  if (!changed) return null;
  if (!verdict) return fault ? [fault, "bad"] : [t(unjudged ? "board.unjudged" : "board.judging"), ""];
  const needed = Number(rules.opening);
  const total = verdict.opening !== null && needed ? t("board.opening", { total: verdict.opening, needed }) : "";
  /** @param {string | null} detail */
  const withTotal = (detail) => [total, detail].filter(Boolean).join(" · ");
  if (fault) return [withTotal(fault), "bad"];
  if (!verdict.legal) return [verdict.message ?? "", "bad"];
  if (verdict.score) return [withTotal(t("board.scores", { count: verdict.score })), "good"];
  return [withTotal(t(skin.piles ? "board.now_discard" : "board.good")), "good"];
}
