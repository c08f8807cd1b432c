/** A player's statistics at each game: wins, streaks, rating, best rounds, and the record against each opponent. */

import { SKINS } from "../../games/index.js";
import { when } from "../../lib/dates.js";
import { fill, h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { page } from "../../lib/widgets.js";
import { botFace, faceOf } from "../../parts/people/avatar.js";
import { seatName } from "../../parts/people/names.js";
import { request } from "../../transport/api.js";
import { me } from "../../transport/player.js";
import { ratingFigure } from "./ratings.js";

/** @param {Wire["GameStatistics"]} statistics */
function figures({ games, wins, streak, best_streak: best }) {
  const share = new Intl.NumberFormat(language, { style: "percent" }).format(wins / games);
  const figure = (/** @type {number} */ value, /** @type {string} */ label) =>
    h("li", "", h("strong", "", value), " ", label);
  return h(
    "ul",
    "figures",
    figure(games, t("statistics.games", { count: games })),
    figure(wins, t("statistics.wins", { count: wins, share })),
    figure(streak, t("statistics.streak", { count: streak })),
    figure(best, t("statistics.best_streak")),
  );
}

/** @param {Wire["BestRound"][]} rounds */
function bestRounds(rounds) {
  const lines = rounds.map(({ lead, at }) =>
    h("li", "", h("span", "", t("statistics.lead", { count: lead })), h("small", "", when(at))),
  );
  return lines.length > 0 && [h("h3", "", t("statistics.best_rounds")), h("ul", "best-rounds", lines)];
}

/** @param {Wire["Opponent"]} opponent */
function opponentLine({ name, kind, face, ahead, behind, tied }) {
  const isPerson = kind === "human";
  const shown = seatName([{ kind, name: isPerson ? (name ?? t("seat.deleted")) : kind }], 0);
  const record = [t("statistics.record", { ahead, behind }), tied && t("statistics.tied", { count: tied })];
  return h(
    "li",
    "",
    isPerson ? faceOf(face ?? 0) : botFace(kind),
    h("span", "holder", h("b", "", h("bdi", "", shown)), h("span", "", record.filter(Boolean).join(", "))),
  );
}

/** @param {string} game @param {Wire["GameStatistics"]} statistics @param {Me} player */
function gamePanel(game, statistics, player) {
  const rating = player.ratings[game];
  const exceedsGames = statistics.opponents.some((it) => it.ahead + it.behind + it.tied > statistics.games);
  return h(
    "section",
    { class: "panel statistics", "data-game": game },
    h("h2", "", t(`game.${game}`)),
    figures(statistics),
    rating && ratingFigure(game, t("statistics.rating"), rating),
    bestRounds(statistics.best_rounds),
    h("h3", "", t("statistics.opponents")),
    h("ul", "records", statistics.opponents.map(opponentLine)),
    exceedsGames && h("small", "", t("statistics.twins")),
  );
}

/** @param {Me | null} player */
function nothingYet(player) {
  return h(
    "section",
    "panel",
    h("p", "", t("statistics.none")),
    h("a", { class: "button primary", href: "/" }, t("statistics.play")),
    !player && h("a", { class: "button", href: "/me#next=/me/statistics" }, t("statistics.sign_in")),
  );
}

/** @type {ScreenFunction} */
export async function statisticsScreen(root, signal) {
  const player = await me();
  /** @type {Wire["Statistics"]} */
  const { games, since } = player ? await request("GET", "/api/me/statistics") : { games: {}, since: null };
  if (signal.aborted) return;
  const played = Object.keys(SKINS).filter((game) => games[game]);
  played.sort((a, b) => games[b].games - games[a].games);
  const panels = player && played.length ? played.map((it) => gamePanel(it, games[it], player)) : nothingYet(player);
  const notes = h("section", "panel", since && h("p", "", t("statistics.since", { date: when(since) })));
  notes.append(h("small", "", t("ratings.which")));
  fill(root, page(t("player.statistics"), panels, played.length > 0 && notes));
}
