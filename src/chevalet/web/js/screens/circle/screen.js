/** A circle's page: its challenges, next evening, tournaments, tables, members, standings and results. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { backLink } from "../../lib/widgets.js";
import { askAsMember, keepUpToDate } from "../../parts/club/live-page.js";
import { summon } from "../../parts/summons.js";
import { games } from "../../transport/api.js";
import { challengesPanel } from "./challenges.js";
import { eveningPanel } from "./evening.js";
import { invitePanel } from "./invites.js";
import { membersPanel } from "./members.js";
import { seasonPanel } from "./season.js";
import { rulesPanel, settingsPanel } from "./settings.js";
import { openTablesPanel, resultsPanel } from "./tables.js";
import { tournamentsPanel } from "./tournaments.js";

export { entranceScreen } from "./entrance.js";
export { newTournamentScreen } from "./new-tournament.js";

/** @type {ScreenFunction} */
export async function circleScreen(root, signal, id) {
  const path = `/api/circles/${id}`;
  /** @type {[Circle | null, Record<string, GameInfo>]} */
  const [first, known] = await Promise.all([askAsMember(root, path), games()]);
  if (!first || signal.aborted) return;
  const changed = () => refresh();
  const panels = [
    challengesPanel(changed, signal),
    invitePanel(),
    tournamentsPanel(t("circle.tournament_on"), false),
    eveningPanel(changed),
    openTablesPanel(changed, signal),
    membersPanel(known, changed),
    seasonPanel(signal),
    resultsPanel(),
    tournamentsPanel(t("circle.past_tournaments"), true),
    rulesPanel(known, changed),
    settingsPanel(changed, signal),
  ];
  const [title, sections] = [h("h1", ""), panels.map((it) => it.element)];
  fill(root, h("div", "page club", h("header", "page-head", backLink(), title), sections));
  /** @param {Circle} circle */
  const show = (circle) => {
    title.textContent = circle.name;
    panels.forEach((it) => it.show(circle));
    circle.tournaments.some((it) => summon(it.your_table));
  };
  const refresh = keepUpToDate(root, path, show, signal);
  show(first);
}
