/** A tournament on a phone: where to sit, the tables of this stage and the standings. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { backLink } from "../../lib/widgets.js";
import { askAsMember, keepUpToDate, panel } from "../../parts/club/live-page.js";
import { progressOf, rankings, tournamentName } from "../../parts/club/rankings.js";
import { listOf } from "../../parts/people/names.js";
import { summon } from "../../parts/summons.js";
import { organiserPanel, takeAwayPanel } from "./organiser.js";
import { tablesPanel } from "./tables.js";

export { projectorScreen } from "./projector.js";

const MOST_WINNERS_NAMED = 3;

/** @param {Tournament} tournament */
function outcome({ standings }) {
  const names = standings.filter((it) => it.place === 1 && it.wins > 0).map((it) => it.name);
  if (!names.length) return t("tournament.no_winner");
  if (names.length > MOST_WINNERS_NAMED) return t("tournament.many_winners", { count: names.length });
  return t("tournament.winners", { names: listOf(names), count: names.length });
}

/** The viewer's table, while it plays with real pieces. @param {Tournament} tournament */
const realTable = ({ tables, you }) =>
  tables.find((it) => it.sheet && it.status === "playing" && it.players.includes(you));

/** @param {Tournament} tournament */
function ownAddress(tournament) {
  const [sheet, table] = [realTable(tournament)?.sheet, tournament.your_table];
  return sheet ? `/pad/${sheet}` : table && `/t/${table}`;
}

/** What the viewer has to do, or to wait for. @param {Tournament} tournament */
function advice(tournament) {
  const { status, stage, stages, standings, tables, byes, you, your_table: yours, organiser } = tournament;
  const entry = standings.find((it) => it.player === you);
  const table = realTable(tournament) ?? tables.find((it) => it.id === yours);
  if (status === "finished") return outcome(tournament);
  if (table) return t("tournament.your_table", { number: table.number });
  if (!entry) return t(organiser ? "tournament.not_playing" : "tournament.not_entered");
  if (!entry.present) return t("tournament.you_are_absent");
  if (status === "playing" && byes.includes(you)) return t("tournament.your_bye");
  return t(stage === stages ? "tournament.await_the_end" : "tournament.await_your_table");
}

/** @returns {Panel<Tournament>} */
const progressPanel = () =>
  panel(
    "progress",
    (it) => ({ title: progressOf(it), text: advice(it), href: ownAddress(it), isOver: it.status === "finished" }),
    ({ title, text, href, isOver }) => [
      isOver && icon("cup"),
      h("h2", "", title),
      h("p", { role: "status" }, text),
      href && h("a", { href, class: "button primary large", "data-focus": "go" }, t("tournament.go")),
    ],
  );

/** @returns {Panel<Tournament>} */
function standingsPanel() {
  const [title, rule, list] = [h("h2", ""), h("small", "", t("people.ranked_by")), rankings()];
  return {
    element: h("section", "panel", title, rule, list.element),
    show({ stage, standings, you }) {
      title.textContent = stage ? t("people.standings") : t("tournament.entered", { count: standings.length });
      rule.hidden = !stage;
      list.show(standings, you);
    },
  };
}

/** @type {ScreenFunction} */
export async function tournamentScreen(root, signal, id) {
  const path = `/api/tournaments/${id}`;
  /** @type {Tournament | null} */
  const first = await askAsMember(root, path);
  if (!first || signal.aborted) return;
  const changed = () => refresh();
  const [tables, standings] = [tablesPanel(path, changed, signal), standingsPanel()];
  const panels = [
    progressPanel(),
    organiserPanel(path, changed, signal),
    tables,
    standings,
    takeAwayPanel(path, changed),
  ];
  const head = h("header", "page-head", backLink(`/c/${first.circle}`), h("h1", "", tournamentName(first)));
  fill(
    root,
    h(
      "div",
      "page club",
      head,
      panels.map((it) => it.element),
    ),
  );
  /** @param {Tournament} tournament */
  const show = (tournament) => {
    panels.forEach((it) => it.show(tournament));
    // Between stages and at the end, the standings are what everybody looks for.
    const [upper, lower] = tournament.status === "playing" ? [tables, standings] : [standings, tables];
    if (upper.element.nextElementSibling !== lower.element) upper.element.after(lower.element);
    summon(tournament.your_table);
  };
  const refresh = keepUpToDate(root, path, show, signal);
  show(first);
}
