/** Who leads, how far the end is, and who has won. */

import { isOnDevice } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { signed, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { panel } from "../../parts/club/live-page.js";
import { named } from "../../parts/club/rankings.js";
import { badgesOf, namesOf, whoWins } from "./words.js";

/** @typedef {import("./storage/pending.js").Shown} Shown */

/** @param {Shown} sheet */
function heading(sheet) {
  const { finished, unscored, rounds, rounds_planned: planned } = sheet;
  if (unscored) return t("pad.earlier_standings");
  if (!finished) {
    const fields = { round: rounds.length, rounds: planned };
    return t(planned && rounds.length <= planned ? "scores.so_far" : "scores.so_far_to_target", fields);
  }
  return [icon("cup"), whoWins(sheet)];
}

/** @param {Shown} sheet */
function progress(sheet) {
  const { target, totals, rounds, rounds_planned: planned, finished, unscored } = sheet;
  if (finished || unscored) return null;
  if (!target) return planned && !rounds.length ? h("small", "", t("pad.rounds_planned", { count: planned })) : null;
  const distances = totals.map(Math.abs);
  const furthest = Math.max(...distances);
  if (!furthest) return h("small", "", t("pad.target_planned", { target }));
  const seat = distances.indexOf(furthest);
  const [ahead, there] =
    totals[seat] < 0 ? ["scores.target_to_lose", "scores.target_lost"] : ["scores.target_to_win", "scores.target_won"];
  const text = t(furthest < target ? ahead : there, { target, name: namesOf(sheet)[seat], count: target - furthest });
  return [h("progress", { max: target, value: furthest, "aria-label": t("setup.target") }), h("p", "", text)];
}

/** @param {Shown} sheet */
function draw(sheet) {
  const names = namesOf(sheet);
  const [badges, hasScores] = [badgesOf(names), sheet.rounds.length > 0];
  const lines = sheet.standings.map(({ seat, place, total, wins }) => {
    const rank = hasScores && h("b", place === 1 && !sheet.unscored ? "rank first" : "rank", place);
    const won = hasScores && wins !== undefined && t("scores.wins", { count: wins });
    return h("li", "", rank, badges[seat], named(names[seat], won), hasScores && h("b", "score", signed(total)));
  });
  return [
    h("h2", "", hasScores ? heading(sheet) : t("setup.players")),
    hasScores &&
      sheet.unscored > 0 &&
      h("p", "lacking", t(isOnDevice ? "pad.adding" : "pad.totals_lack", { count: sheet.unscored })),
    sheet.rules.ranking === "wins" && h("p", "", t("scores.by_wins")),
    h("ul", sheet.unscored ? "lines stale" : "lines", lines),
    progress(sheet),
  ];
}

/** @returns {Panel<Shown>} */
export const standingsPanel = () => panel("pad-standings", (/** @type {Shown} */ it) => it, draw);
