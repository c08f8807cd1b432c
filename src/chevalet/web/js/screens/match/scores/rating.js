/** What a finished match did to the viewer's rating. */

import { fill, h } from "../../../lib/dom.js";
import { signed, t } from "../../../lib/i18n.js";
import { request } from "../../../transport/api.js";

/** It keeps its room while the answer comes, so that nothing moves. @param {View} view */
export function ratingLine({ id, status, you, stakes, lost, rated }) {
  const stake = you === null ? lost && rated && "rated" : stakes[you];
  if (status !== "finished" || !stake || stake === "unrated") return null;
  const line = h("p", { class: "new-rating", role: "status" }, "\u00a0");
  /** @param {Wire["MyTable"]} result */
  const show = ({ rating, rating_change: change }) => {
    if (change !== null) fill(line, t("scores.rating", { rating }), " ", h("b", "", `(${signed(change)})`));
    else fill(line, t(stake === "helped" ? "scores.rating_helped" : "scores.rating_kept"));
  };
  request("GET", `/api/me/history/${id}`).then(show, () => line.remove());
  return line;
}
