/** The circle's tournaments: those under way at the top of its page, and the others further down. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { panel } from "../../parts/club/live-page.js";
import { dayOf, named, progressOf, tournamentName } from "../../parts/club/rankings.js";

/** @param {Wire["TournamentSummary"]} tournament */
function line(tournament) {
  const { id, name, game, status, created_at: at, your_table: table, your_sheet: sheet } = tournament;
  const state = status === "finished" ? name && dayOf(at) : progressOf(tournament);
  const about = [icon("cup"), named(tournamentName(tournament), t(`game.${game}`), state), icon("next")];
  const link = h("a", { href: `/tournament/${id}`, class: "choice", "data-focus": id }, about);
  const go = { href: sheet ? `/pad/${sheet}` : `/t/${table}`, class: "button primary wide", "data-focus": `go-${id}` };
  return h("li", "tournament", link, (table || sheet) && h("a", go, t("tournament.go")));
}

/** @param {string} title @param {boolean} areOver @returns {Panel<Circle>} */
export const tournamentsPanel = (title, areOver) =>
  panel(
    "tournaments",
    ({ tournaments }) => tournaments.filter((it) => (it.status === "finished") === areOver),
    (listed) => listed.length > 0 && [h("h2", "", title), h("ul", "lines", listed.map(line))],
  );
