/** The standings of this season, and of earlier ones. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, dialog, iconButton } from "../../lib/widgets.js";
import { dayOf, rankings } from "../../parts/club/rankings.js";
import { request } from "../../transport/api.js";

/** @param {Wire["Season"]} season */
const seasonName = ({ name, number }) => name ?? t("circle.season", { number });

/** @param {Wire["SeasonStandings"]} season */
function remarkOn({ started_at: at, standings }) {
  const rest = standings.length ? t("people.ranked_by") : t("circle.no_standings");
  return `${t("circle.since", { day: dayOf(at) })} ${rest}`;
}

/** @param {Circle} circle @param {AbortSignal} signal */
async function showEarlier({ id, season, you }, signal) {
  let shown = season.number - 1;
  const [title, remark, list] = [h("h3", ""), h("small", ""), rankings()];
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
  const [title, remark, list] = [h("h2", ""), h("small", ""), rankings()];
  const earlier = button(t("circle.earlier_seasons"), () => showEarlier(latest, signal), { "data-focus": "seasons" });
  return {
    element: h("section", "panel season", title, remark, list.element, earlier),
    show(circle) {
      latest = circle;
      const { season, standings, you } = circle;
      title.textContent = `${t("people.standings")} · ${seasonName(season)}`;
      remark.textContent = remarkOn({ ...season, standings });
      list.show(standings, you);
      list.element.hidden = !standings.length;
      earlier.hidden = season.number === 1;
    },
  };
}
