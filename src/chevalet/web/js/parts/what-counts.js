/** Whether a match counts and for whom, and the three sentences that say how. */

import { isOnDevice } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { briefName, listOf } from "./people/names.js";

export function principles() {
  const said = isOnDevice ? [t("stakes.here")] : [t("stakes.dealt"), t("stakes.help"), t("stakes.taken")];
  const lines = said.map((it) => h("p", "", it));
  return h("details", "", h("summary", "", t("stakes.title")), h("div", "stack", lines));
}

/** @param {View} view */
function forWhom({ seats, stakes, status, why_unrated: whyNot }) {
  const isOpen = status === "waiting" && seats.some((it) => !it.name);
  if (isOpen && whyNot !== "friendly") return t("stakes.whoever_sits");
  if (whyNot) return t(`unrated.${whyNot}`);
  const rated = [...seats.keys()].filter((at) => stakes[at] !== "unrated" && seats[at].kind === "human");
  return t("stakes.rated_for", { names: listOf(rated.map((at) => briefName(seats, at))) });
}

/** @param {View} view */
export function whatCounts(view) {
  const own = view.you === null ? "rated" : view.stakes[view.you];
  const isFriendly = view.why_unrated === "friendly";
  const said = [
    forWhom(view),
    view.circle && !isFriendly && t("stakes.season"),
    (own === "helped" || own === "displaced") && t(`at_stake.${own}`),
  ];
  return h("div", "what-counts", h("p", "", said.filter(Boolean).join(" ")), !isFriendly && principles());
}
