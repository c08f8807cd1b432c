/** The standings of this season, and of earlier ones. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, dialog, iconButton } from "../../lib/widgets.js";
import { dayOf, rankings } from "../../parts/club/rankings.js";
import { request } from "../../transport/api.js";

const LEAST_MATCHES = 5;

/** A list for each game that has been played. */
function rankingsByGame() {
  const element = h("div", "stack");
  /** @type {Record<string, ReturnType<typeof rankings>>} */
  const lists = {};
  let shown = "";
  /** @param {Wire["SeasonLine"][]} standings @param {string} you */
  function show(standings, you) {
    const games = [...new Set(standings.map((it) => it.game))];
    for (const game of games) {
      const lines = standings.filter((it) => it.game === game);
      (lists[game] ??= rankings()).show(lines, you);
    }
    element.hidden = !games.length;
    if (shown === String(games)) return;
    shown = String(games);
    const parts = games.map((game) => [h("h3", "", t(`game.${game}`)), lists[game].element]);
    fill(element, parts);
  }
  return { element, show };
}

/** @param {Wire["Season"]} season */
const seasonName = ({ name, number }) => name ?? t("circle.season", { number });

/** @param {Wire["SeasonStandings"]} season */
function remarkOn({ started_at: at, standings }) {
  const rest = standings.length ? t("circle.ranked_by", { least: LEAST_MATCHES }) : t("circle.no_standings");
  return `${t("circle.since", { day: dayOf(at) })} ${rest}`;
}

/** @param {Circle} circle @param {AbortSignal} signal */
async function showEarlier({ id, season, you }, signal) {
  let shown = season.number - 1;
  const [title, remark, list] = [h("h3", ""), h("small", ""), rankingsByGame()];
  const earlier = iconButton("back", t("circle.season_before"), () => load(shown - 1));
  const later = iconButton("next", t("circle.season_after"), () => load(shown + 1));

  /** @param {number} number */
  async function load(number) {
    /** @type {Wire["SeasonStandings"]} */
    const past = await request("GET", `/api/circles/${id}/seasons/${number}`);
    shown = number;
    title.textContent = seasonName(past);
    remark.textContent = remarkOn(past);
    earlier.disabled = number === 1;
    later.disabled = number === season.number - 1;
    list.show(past.standings, you);
  }

  await load(shown);
  if (signal.aborted) return;
  const pager = h("div", { class: "season-pager", "data-repeats": true }, earlier, title, later);
  dialog(t("circle.earlier_seasons"), pager, remark, list.element).classList.add("tall");
}

/** @param {AbortSignal} signal @returns {Panel<Circle>} */
export function seasonPanel(signal) {
  /** @type {Circle} */
  let latest;
  const [title, remark, list] = [h("h2", ""), h("small", ""), rankingsByGame()];
  const earlier = button(t("circle.earlier_seasons"), () => showEarlier(latest, signal), { "data-focus": "seasons" });
  return {
    element: h("section", "panel season", title, remark, list.element, earlier),
    show(circle) {
      latest = circle;
      const { season, standings, you } = circle;
      title.textContent = `${t("people.standings")} · ${seasonName(season)}`;
      remark.textContent = remarkOn({ ...season, standings });
      list.show(standings, you);
      earlier.hidden = season.number === 1;
    },
  };
}
